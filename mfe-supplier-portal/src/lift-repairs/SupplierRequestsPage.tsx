import { Page, Slot } from '@precinct/shared-ui';
import type { ReactElement } from 'react';

export default function SupplierRequestsPage(): ReactElement {
  return (
    <Page title="Approval requests">
      <Slot name="lmu.requests" props={{}} />
    </Page>
  );
}
