import { Page } from '@precinct/shared-ui';
import type { ReactElement } from 'react';
import InboundLogList from './InboundLogList';

export default function InboundLogPage(): ReactElement {
  return (
    <Page
      title="Inbound log"
      subtitle="Every file that suppliers sent, with those that were refused or repeated."
    >
      <InboundLogList />
    </Page>
  );
}
