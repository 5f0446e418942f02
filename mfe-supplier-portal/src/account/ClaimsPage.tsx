import { Page, Slot } from '@precinct/shared-ui';
import type { ReactElement } from 'react';

export default function ClaimsPage(): ReactElement {
  return (
    <Page title="Maintenance claims">
      <Slot name="claims.list" props={{}} />
    </Page>
  );
}
