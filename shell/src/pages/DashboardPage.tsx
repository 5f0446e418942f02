import { useProfile } from '@precinct/shared-auth';
import { CardGrid, Page, Slot } from '@precinct/shared-ui';
import type { ReactElement } from 'react';
import { useManifests } from '../remotes/manifests';
import { ApprovalsCard } from './ApprovalsCard';

export default function DashboardPage(): ReactElement {
  const hasNoManifests = useManifests(({ status }) => status === 'failed');
  return (
    <Page title="Dashboard" subtitle={`What needs you today, ${useProfile().name}.`}>
      <CardGrid>
        {hasNoManifests && <p className="shell-notice part">The cards could not be loaded.</p>}
        <ApprovalsCard />
        <Slot name="dashboard.card" props={{}} />
      </CardGrid>
    </Page>
  );
}
