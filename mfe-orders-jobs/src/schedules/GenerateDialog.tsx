import { anyOf } from '@precinct/shared-api';
import { schedulesApi } from '@precinct/shared-api/jobs';
import { useCan } from '@precinct/shared-auth';
import { DateInput, fieldsOf, FormDialog } from '@precinct/shared-ui';
import type { ReactElement } from 'react';
import { AssigneeFields } from '../jobs/planning/AssigneeFields';
import type { ChosenSchedules } from './chosen-schedules';
import { useGeneratedReport } from './use-generated-report';

const Field = fieldsOf(schedulesApi.generate);

export function GenerateDialog({
  schedules,
  isNew,
  onClose,
  onDone,
}: ChosenSchedules & { isNew?: boolean }): ReactElement {
  const { contract_id, maintenance_id, maint_description } = schedules[0];
  const ids = schedules.map(({ id }) => id);
  const mayOrder = useCan()('order:create', { contract_id });
  const report = useGeneratedReport();
  return (
    <FormDialog
      title={`Generate jobs: ${maint_description}`}
      submitLabel="Generate jobs"
      showsProgress
      endpoint={schedulesApi.generate}
      initial={{ contract_id, maintenance_id, ids }}
      onClose={onClose}
      onSaved={(outcome) => {
        onDone?.();
        report(outcome, {
          jobs: {
            label: `See all jobs of ${ids.length > 1 ? 'these schedules' : 'this schedule'}`,
            filter: { schedule_id: anyOf(ids) },
          },
          whyNone: 'No job is missing up to that date.',
        });
      }}
    >
      <p className="soft" style={{ marginBottom: 12 }}>
        {isNew
          ? 'The schedule is saved, and has no jobs yet. Make them now, or later from the list.'
          : 'Only the missing jobs are made.'}{' '}
        With no supplier, team or person, they go to the programme's own.
      </p>
      <Field name="until" label="Until" hint="Left empty, to the end of the schedule.">
        <DateInput />
      </Field>
      <AssigneeFields contractId={contract_id} />
      {mayOrder && <Field name="raise_work_order" label="Also raise their work orders" checkbox />}
    </FormDialog>
  );
}
