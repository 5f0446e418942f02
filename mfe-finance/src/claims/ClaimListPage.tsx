import { Page } from '@precinct/shared-ui';
import type { ReactElement } from 'react';
import ClaimList from './ClaimList';

export default function ClaimListPage(): ReactElement {
  return (
    <Page title="Maintenance claims">
      <ClaimList />
    </Page>
  );
}
