import { type JobRow, jobsApi } from '@precinct/shared-api/jobs';
import { type ListColumn, ListScreen, Page } from '@precinct/shared-ui';
import type { ReactElement } from 'react';
import { useLocation } from 'react-router-dom';

const JOBS_PAGE = '/supplier-portal/jobs';

const TO_DO = { label: 'To do', to: JOBS_PAGE, view: 'due' } as const;
const tabs = [
  TO_DO,
  { label: 'Completed', to: `${JOBS_PAGE}/completed`, view: 'completed' } as const,
  { label: 'All', to: `${JOBS_PAGE}/all`, view: undefined },
];

const columns: ListColumn<JobRow>[] = [
  { key: 'job_number', width: 162 },
  { key: 'job_status', width: 104 },
  { key: 'maint_description', width: 170, grow: true },
  { key: 'equipment_tag', width: 126 },
  { key: 'property_name', width: 160, grow: true },
  { key: 'planned_date', width: 112 },
  { key: 'due_by', width: 112 },
  { key: 'order_number', width: 144 },
];

export default function SupplierJobsPage(): ReactElement {
  const { pathname } = useLocation();
  const { view } = tabs.findLast(({ to }) => pathname.startsWith(to)) ?? TO_DO;
  return (
    <Page title="Jobs" tabs={tabs}>
      <ListScreen
        name={`supplier-joblist-${view ?? 'all'}`}
        list={jobsApi.list}
        params={{ view }}
        export={jobsApi.export}
        columns={columns}
        link={({ id }) => `${JOBS_PAGE}/${id}`}
        empty="Jobs appear here when the estate assigns them to your company."
      />
    </Page>
  );
}
