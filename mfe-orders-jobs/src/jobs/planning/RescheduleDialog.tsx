import { jobActionsApi } from '@precinct/shared-api/jobs';
import { ChoiceInput, DateInput, FieldRow, fieldsOf, messages, NumberInput } from '@precinct/shared-ui';
import { Input, Radio } from 'antd';
import { type ReactElement, useState } from 'react';
import type { ChosenJobs } from './chosen-jobs';
import { JobsDialog } from './JobsDialog';

const Field = fieldsOf(jobActionsApi.reschedule);

export function RescheduleDialog(jobs: ChosenJobs): ReactElement {
  const [isByDays, setByDays] = useState(false);
  return (
    <JobsDialog
      jobs={jobs}
      label="Reschedule"
      endpoint={jobActionsApi.reschedule}
      initial={{ direction: 'Later' }}
      toInput={(values) => ({ ...values, [isByDays ? 'planned_date' : 'days']: null })}
      success={messages.scheduled}
    >
      <Radio.Group
        aria-label="How to reschedule"
        style={{ marginBottom: 14 }}
        value={isByDays}
        options={[
          { value: false, label: 'To a date' },
          { value: true, label: 'By a number of days' },
        ]}
        onChange={({ target }) => setByDays(target.value as boolean)}
      />
      {isByDays ? (
        <FieldRow>
          <Field name="days" label="Days" required>
            <NumberInput />
          </Field>
          <Field name="direction" label="Direction" required>
            <ChoiceInput choices={['Later', 'Earlier']} />
          </Field>
        </FieldRow>
      ) : (
        <Field name="planned_date" label="Planned date" required>
          <DateInput />
        </Field>
      )}
      <Field name="remark" label="Remark">
        <Input.TextArea rows={2} />
      </Field>
    </JobsDialog>
  );
}
