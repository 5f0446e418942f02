import { anyOf } from '@precinct/shared-api';
import { jobsApi } from '@precinct/shared-api/jobs';
import { FiguresCard, formatDate } from '@precinct/shared-ui';
import type { ReactElement } from 'react';
import { ALL_JOBS, jobAddress } from './job-address';

export default function JobsCard(): ReactElement {
  return (
    <FiguresCard
      title="Jobs"
      list={jobsApi.list}
      page={ALL_JOBS}
      figures={[
        { label: 'Due now', filter: { job_status: anyOf(['Due']) }, oldestBy: 'due_by' },
        { label: 'Unassigned', filter: { job_status: anyOf(['Pending']) } },
        { label: 'To verify', filter: { job_status: anyOf(['Completed']) } },
        { label: 'Expired', filter: { job_status: anyOf(['Expired']) } },
      ]}
      line={(row) => ({
        to: jobAddress(row),
        name: row.job_number,
        text: `${row.maint_description}: ${row.equipment_tag ?? row.property_name}`,
        end: formatDate(row.due_by),
      })}
    />
  );
}
