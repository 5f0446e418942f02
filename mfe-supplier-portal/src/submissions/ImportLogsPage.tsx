import { Page, Slot } from '@precinct/shared-ui';
import type { ReactElement } from 'react';

export default function ImportLogsPage(): ReactElement {
  return (
    <Page title="Import logs" subtitle="Every file that you sent, with those that were refused or repeated.">
      <Slot name="lmu.inbound-log" props={{}} />
    </Page>
  );
}
