import { Page } from '@precinct/shared-ui';
import type { ReactElement } from 'react';
import DefectList from './DefectList';

export default function DefectListPage(): ReactElement {
  return (
    <Page title="Defect reports">
      <DefectList />
    </Page>
  );
}
