import { anyOf } from '@precinct/shared-api';
import { jobsApi } from '@precinct/shared-api/jobs';
import { FiguresCard, formatDate } from '@precinct/shared-ui';
import type { ReactElement } from 'react';

const JOBS_PAGE = '/supplier-portal/jobs';

export function SupplierJobsCard(): ReactElement {
  return (
    <FiguresCard
      title="Jobs"
      list={jobsApi.list}
      page={JOBS_PAGE}
      figures={[
        { label: 'Due now', filter: { job_status: anyOf(['Due']) } },
        { label: 'Under way', filter: { job_status: anyOf(['Started', 'End']) } },
      ]}
      line={(row) => ({
        to: `${JOBS_PAGE}/${row.id}`,
        name: row.job_number,
        text: `${row.maint_description}: ${row.equipment_tag ?? row.property_name}`,
        end: formatDate(row.due_by),
      })}
    />
  );
}
