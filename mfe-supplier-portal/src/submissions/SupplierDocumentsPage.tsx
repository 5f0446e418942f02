import { Page, Slot } from '@precinct/shared-ui';
import type { ReactElement } from 'react';

export default function SupplierDocumentsPage(): ReactElement {
  return (
    <Page title="DORJs and invoices">
      <Slot name="lmu.documents" props={{}} />
    </Page>
  );
}
