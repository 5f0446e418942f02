import { Page, Slot } from '@precinct/shared-ui';
import type { ReactElement } from 'react';

export default function SupplierBatchesPage(): ReactElement {
  return (
    <Page title="Batch submissions">
      <Slot name="lmu.batches" props={{}} />
    </Page>
  );
}
