import type { Filter } from '@precinct/shared-api';
import { jobStatuses, type SlotJobs } from '@precinct/shared-api/jobs';
import { useCan } from '@precinct/shared-auth';
import { formatDate, listAddress } from '@precinct/shared-ui';
import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { ALL_JOBS, JOBS, SOFT_FM_JOBS } from '../jobs/job-address';

/** `filter` finds the slot's jobs in the job list. */
export function CalendarSlot({ jobs, filter }: { jobs: SlotJobs; filter: Filter }): ReactElement {
  const can = useCan();
  const { type, total, job_id, job_number, job_status, maint_description, planned_date } = jobs;
  const isSingle = type === 'Single';
  const text = isSingle ? job_status : `${total} jobs`;
  const title = isSingle
    ? `${job_status}: ${job_number}, ${maint_description}, ${formatDate(planned_date)}`
    : `${text}, at least one ${job_status}`;
  const looks = {
    title,
    className: `status status-${jobStatuses[job_status]} ${isSingle ? '' : 'is-overlap'}`,
  };

  const seesAll = can('job_list:read');
  if (!seesAll && !('property_id' in filter && can('joblist_soft_fm:read')))
    return <span {...looks}>{text}</span>;
  const [page, list] = seesAll ? [JOBS, ALL_JOBS] : [SOFT_FM_JOBS, SOFT_FM_JOBS];
  return (
    <Link {...looks} aria-label={title} to={isSingle ? `${page}/${job_id}` : listAddress(list, filter)}>
      {text}
    </Link>
  );
}
