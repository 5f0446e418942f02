import { droneInspectionsApi } from '@precinct/shared-api/drones';
import type { JobDetail } from '@precinct/shared-api/jobs';
import { useApi, useCan } from '@precinct/shared-auth';
import { DialogButton, Facts, formatInstant, Section } from '@precinct/shared-ui';
import type { ReactNode } from 'react';
import { InspectionDialog } from './InspectionDialog';

/** The drone inspection that is linked to a job, if there is one and the user may see it. */
export function JobInspection({ job }: { job: JobDetail }): ReactNode {
  const mayRead = useCan()(droneInspectionsApi.list.access, job);
  const inspection = useApi(droneInspectionsApi.list, mayRead ? { job_id: job.id } : null).data?.items[0];
  if (!inspection) return null;

  return (
    <Section
      title="Drone inspection"
      actions={
        <DialogButton label="Pictures" icon="camera">
          {(close) => <InspectionDialog inspection={inspection} onClose={close} />}
        </DialogButton>
      }
    >
      <Facts
        items={{
          Inspection: inspection.name,
          Facility: inspection.facility_name,
          Starts: inspection.starts_at && formatInstant(inspection.starts_at, job.time_zone),
          'Status in Garuda': inspection.status,
        }}
      />
    </Section>
  );
}
