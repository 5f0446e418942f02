import {
  exportFrequencies,
  type ExportFrequency,
  type ExportSchedule,
  exportSchedulesApi,
} from '@precinct/shared-api/ledger';
import { useCan } from '@precinct/shared-auth';
import { ChoiceInput, FieldRow, fieldsOf, FormDialog, messages, NumberInput } from '@precinct/shared-ui';
import { Form, Select } from 'antd';
import type { ReactElement } from 'react';
import { formatHour, WEEKDAYS } from './schedule-words';

const Field = fieldsOf(exportSchedulesApi.save);
const DAYS = WEEKDAYS.map((label, at) => ({ value: at + 1, label }));
const HOURS = Array.from({ length: 24 }, (_, value) => ({ value, label: formatHour(value) }));

export function ScheduleDialog({
  schedule,
  onClose,
}: {
  schedule: ExportSchedule;
  onClose: () => void;
}): ReactElement {
  const { contract_id, run_day, run_hour } = schedule;
  const [form] = Form.useForm();
  const frequency = Form.useWatch<ExportFrequency | undefined>('frequency', form) ?? schedule.frequency;
  return (
    <FormDialog
      title={`Export schedule of ${schedule.contract_name}`}
      form={form}
      endpoint={exportSchedulesApi.save}
      initial={{ contract_id, frequency: schedule.frequency, run_day, run_hour }}
      readOnly={!useCan()('navision_cronjob_setting:update', { contract_id })}
      success={messages.updated}
      onClose={onClose}
    >
      <FieldRow>
        <Field name="frequency" label="Runs" required>
          <ChoiceInput choices={exportFrequencies} onChange={() => form.setFieldValue('run_day', 1)} />
        </Field>
        {frequency === 'Weekly' && (
          <Field name="run_day" label="Day" required>
            <Select options={DAYS} />
          </Field>
        )}
        {frequency === 'Monthly' && (
          <Field name="run_day" label="Day of the month" required hint="From 1 to 28.">
            <NumberInput />
          </Field>
        )}
        {frequency !== 'Off' && (
          <Field name="run_hour" label="Time" required hint={schedule.time_zone}>
            <Select options={HOURS} />
          </Field>
        )}
      </FieldRow>
    </FormDialog>
  );
}
