import { Page } from '@precinct/shared-ui';
import type { ReactElement } from 'react';
import BatchList from './BatchList';

export default function BatchListPage(): ReactElement {
  return (
    <Page title="Batch submissions">
      <BatchList />
    </Page>
  );
}
