import { ColumnLayout, Page } from '@precinct/shared-ui';
import type { ReactElement } from 'react';
import { AwaitingSection } from './AwaitingSection';
import { StandInsSection } from './StandInsSection';

export default function QuickApprovalsPage(): ReactElement {
  return (
    <Page title="Quick approvals">
      <ColumnLayout>
        <AwaitingSection />
        <StandInsSection />
      </ColumnLayout>
    </Page>
  );
}
