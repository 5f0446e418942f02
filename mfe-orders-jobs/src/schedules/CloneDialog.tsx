import { addDays, addMonths } from '@precinct/shared-api';
import { jobActionsApi, schedulesApi } from '@precinct/shared-api/jobs';
import { fieldsOf, formatCount, FormDialog, messages, Picker } from '@precinct/shared-ui';
import type { ReactElement } from 'react';
import type { ChosenSchedules } from './chosen-schedules';
import { PeriodFields } from './PeriodFields';

const Field = fieldsOf(schedulesApi.clone);

export function CloneDialog({ schedules, onClose, onDone }: ChosenSchedules): ReactElement {
  const { contract_id, end_date, is_for_equipment } = schedules[0];
  const start_date = addDays(end_date, 1);
  return (
    <FormDialog
      title={`Clone: ${formatCount(schedules.length, schedulesApi.list.noun)}`}
      submitLabel="Clone"
      endpoint={schedulesApi.clone}
      initial={{
        contract_id,
        items: schedules.map(({ id }) => id),
        start_date,
        end_date: addDays(addMonths(start_date, 12), -1),
      }}
      success={messages.cloned}
      onClose={onClose}
      onSaved={onDone}
    >
      <PeriodFields />
      <Field name="maintenance_id" label="Programme" hint="The copies have no jobs until you generate them.">
        <Picker
          lookup={jobActionsApi.programmes}
          params={{ contract_id, subjects: is_for_equipment ? 'equipment' : 'properties' }}
          placeholder="The same programme"
          allowClear
        />
      </Field>
    </FormDialog>
  );
}
