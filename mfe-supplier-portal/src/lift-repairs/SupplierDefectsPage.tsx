import { Page, Slot } from '@precinct/shared-ui';
import type { ReactElement } from 'react';

export default function SupplierDefectsPage(): ReactElement {
  return (
    <Page title="Defect reports">
      <Slot name="lmu.defects" props={{}} />
    </Page>
  );
}
