import { jobActionsApi, type JobRow, jobsApi } from '@precinct/shared-api/jobs';
import { useCan } from '@precinct/shared-auth';
import {
  type ListColumn,
  ListScreen,
  Page,
  PeriodFilter,
  SelectionAction,
  Slot,
  useListContext,
} from '@precinct/shared-ui';
import type { ReactElement } from 'react';
import { useLocation } from 'react-router-dom';
import { AssignStaffDialog } from './AssignStaffDialog';

const JOBS_PAGE = '/supplier-portal/jobs';

const TO_DO = { label: 'To do', to: JOBS_PAGE, view: 'due' } as const;
const tabs = [
  TO_DO,
  { label: 'Completed', to: `${JOBS_PAGE}/completed`, view: 'completed' } as const,
  { label: 'All', to: `${JOBS_PAGE}/all`, view: undefined },
];

/** Staff plan an ordered job on its order. Its supplier selects it here, like any other. */
const list = { ...jobsApi.list, whyNotSelectable: undefined };

const columns: ListColumn<JobRow>[] = [
  { key: 'job_number', width: 162 },
  { key: 'job_status', width: 104 },
  { key: 'maint_description', width: 150, grow: true },
  { key: 'equipment_tag', width: 126 },
  { key: 'property_name', width: 140, grow: true },
  { key: 'planned_date', width: 112 },
  { key: 'due_by', width: 112 },
  { key: 'staff_in_charge_name', width: 130 },
];

function AssignAction(): ReactElement {
  const { select } = useListContext();
  return (
    <SelectionAction endpoint={jobActionsApi.assign} label="Assign to" icon="user">
      {({ input, described, close }) => (
        <AssignStaffDialog
          jobs={input}
          described={described}
          onClose={close}
          onAssigned={() => select({ mode: 'only', ids: new Set() })}
        />
      )}
    </SelectionAction>
  );
}

export default function SupplierJobsPage(): ReactElement {
  const { pathname } = useLocation();
  const mayAssign = useCan()('job_list:allow_supplier_assign_job');
  const { view } = tabs.findLast(({ to }) => pathname.startsWith(to)) ?? TO_DO;
  return (
    <Page title="Jobs" actions={<Slot name="field.link" props={{}} />} tabs={tabs}>
      <ListScreen
        name={`supplier-joblist-${view ?? 'all'}`}
        list={list}
        params={{ view }}
        export={jobsApi.export}
        columns={columns}
        link={({ id }) => `${JOBS_PAGE}/${id}`}
        empty="Jobs appear here when the estate assigns them to your company."
      >
        {mayAssign && view !== 'completed' && <AssignAction />}
        <PeriodFilter column="planned_date" />
      </ListScreen>
    </Page>
  );
}
