import type { DroneInspection } from '@precinct/shared-api/drones';
import { LinkIfAllowed } from '@precinct/shared-ui';
import type { ReactNode } from 'react';
import { jobAddress } from '../jobs/job-address';
import { inspectionPlace } from './inspection-place';

export function InspectedJob({ inspection }: { inspection: DroneInspection }): ReactNode {
  const { job_id, job_number } = inspection;
  if (job_id === null) return <span className="soft">Not linked</span>;
  return (
    <LinkIfAllowed access="job_list:read" place={inspectionPlace(inspection)} to={jobAddress({ id: job_id })}>
      {job_number}
    </LinkIfAllowed>
  );
}
