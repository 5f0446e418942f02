import { droneFacilitiesApi, droneInspectionsApi, garudaApi } from '@precinct/shared-api/drones';
import { ApiFailure, useAction, useApi, useCan, useProfile } from '@precinct/shared-auth';
import { formatCount, formatInstant, Icon, Page, RecordPage, toast } from '@precinct/shared-ui';
import { Alert, Button } from 'antd';
import type { ReactElement, ReactNode } from 'react';
import { Link } from 'react-router-dom';

function SyncButton(): ReactElement {
  const { run, isRunning } = useAction(garudaApi.sync);

  async function sync(): Promise<void> {
    const read = await run({});
    if (read instanceof ApiFailure) return;
    toast.success(
      `Read ${formatCount(read.facilities, droneFacilitiesApi.list.noun)} and ${formatCount(read.inspections, droneInspectionsApi.list.noun)}`,
    );
  }

  return (
    <Button icon={<Icon name="refresh" />} loading={isRunning} onClick={() => void sync()}>
      Read from Garuda
    </Button>
  );
}

function SetUpNotice(): ReactElement {
  const where = 'Integrations, Garuda';
  return (
    <Alert
      role="status"
      type="info"
      showIcon
      title={
        <>
          Garuda is not set up. Ask Garuda for a client id, its secret and your company id, which a super user
          then enters under{' '}
          {useCan()('super-user') ? <Link to="/settings/integrations/garuda">{where}</Link> : where}. What was
          read earlier is still listed.
        </>
      }
    />
  );
}

interface GarudaPageProps {
  title: string;
  purpose: string;
  children: (isSetUp: boolean) => ReactNode;
}

/** A page of what was read from Garuda, which says how the connection stands. */
export function GarudaPage({ title, purpose, children }: GarudaPageProps): ReactElement {
  const { time_zone } = useProfile();
  const maySync = useCan()(garudaApi.sync.access);
  return (
    <RecordPage query={useApi(garudaApi.status, {})}>
      {({ is_set_up, synced_at, sync_error }) => (
        <Page
          title={title}
          subtitle={synced_at ? `${purpose} Last read ${formatInstant(synced_at, time_zone)}.` : purpose}
          actions={is_set_up && maySync && <SyncButton />}
        >
          {!is_set_up && <SetUpNotice />}
          {is_set_up && sync_error && (
            <Alert role="status" type="warning" showIcon title={`The last reading failed. ${sync_error}`} />
          )}
          {children(is_set_up)}
        </Page>
      )}
    </RecordPage>
  );
}
