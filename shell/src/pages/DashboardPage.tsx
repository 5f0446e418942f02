import { useProfile } from '@precinct/shared-auth';
import { CardGrid, Page, Slot } from '@precinct/shared-ui';
import type { ReactElement } from 'react';

export default function DashboardPage(): ReactElement {
  return (
    <Page title="Dashboard" subtitle={`What needs you today, ${useProfile().name}.`}>
      <CardGrid>
        <Slot name="dashboard.card" props={{}} />
      </CardGrid>
    </Page>
  );
}
