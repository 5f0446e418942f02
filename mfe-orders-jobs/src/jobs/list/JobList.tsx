import { jobActionsApi, type JobRow, jobsApi, type JobSelection } from '@precinct/shared-api/jobs';
import {
  BulkFormAction,
  DateInput,
  DeleteAction,
  fieldsOf,
  type ListColumn,
  ListScreen,
  messages,
  PeriodFilter,
  SelectionAction,
} from '@precinct/shared-ui';
import type { ReactElement } from 'react';
import { CreateOrdersDialog } from '../planning/CreateOrdersDialog';
import { JobOptions } from './JobOptions';
import { useSelectedJobs } from './use-selected-jobs';

const CloneField = fieldsOf(jobActionsApi.clone);

function CreateOrdersAction(): ReactElement {
  const selected = useSelectedJobs();
  return (
    <SelectionAction endpoint={jobActionsApi.raiseOrders} label="Create PWO" icon="order">
      {(selection) => <CreateOrdersDialog {...selected(selection)} />}
    </SelectionAction>
  );
}

interface JobListProps {
  view: JobSelection['view'];
  place?: Pick<JobSelection, 'within' | 'own_pin'>;
  columns: ListColumn<JobRow>[];
  link: (job: JobRow) => string;
  empty: string;
}

export function JobList({ view, place, ...screen }: JobListProps): ReactElement {
  // The server would skip every row: neither a done job nor a missed one can be deleted, nor a missed one ordered.
  const isPast = view === 'completed' || view === 'expired';
  return (
    <ListScreen
      {...screen}
      name={`joblist-${view ?? 'all'}`}
      list={jobsApi.list}
      defaultSort={isPast ? { column: 'planned_date', direction: 'desc' } : undefined}
      params={{ view, ...place }}
      export={jobsApi.export}
    >
      {view !== 'expired' && <CreateOrdersAction />}
      <BulkFormAction endpoint={jobActionsApi.clone} label="Clone" icon="copy" success={messages.cloned}>
        <CloneField name="planned_date" label="Planned date of the copies" required>
          <DateInput />
        </CloneField>
      </BulkFormAction>
      {!isPast && <DeleteAction endpoint={jobActionsApi.delete} />}
      <JobOptions plans={view !== 'completed'} orders={view !== 'expired'} />
      <PeriodFilter column={view === 'completed' ? 'completed_at' : 'planned_date'} />
    </ListScreen>
  );
}
