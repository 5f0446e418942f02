import { operatingHoursApi, recurrenceUnits } from '@precinct/shared-api/contracts';
import { nonWorkingDayRules, type Recurrence, schedulesApi } from '@precinct/shared-api/jobs';
import { useProfile } from '@precinct/shared-auth';
import { ChoiceInput, FieldRow, fieldsOf, NumberInput, Picker } from '@precinct/shared-ui';
import { Checkbox, Form, Radio, Select } from 'antd';
import type { ReactElement } from 'react';
import { WEEKDAYS } from '../../calendar/weekdays';

const Field = fieldsOf(schedulesApi.create);

const numbered = (labels: readonly string[]): { value: number; label: string }[] =>
  labels.map((label, index) => ({ value: index + 1, label }));

const PATTERNS = [
  { value: 'Interval', label: 'At an interval' },
  { value: 'Weekdays', label: 'On weekdays' },
  { value: 'Nth weekday', label: 'On the nth weekday' },
];
const COUNTING = [
  { value: false, label: 'From the start (fixed)' },
  { value: true, label: 'From the last completion (floating)' },
];
const SUFFIXES = { Interval: undefined, Weekdays: 'weeks', 'Nth weekday': 'months' };

export function RecurrenceFields({ contractId }: { contractId: number }): ReactElement {
  const pattern = Form.useWatch<Recurrence['pattern'] | undefined>('pattern') ?? 'Interval';
  const moves = (Form.useWatch<string | undefined>('non_working_day') ?? 'Keep') !== 'Keep';
  const isStaff = !useProfile().organization.is_supplier;
  return (
    <>
      <Field name="pattern" label="Recurs">
        <Radio.Group aria-label="Recurs" optionType="button" options={PATTERNS} />
      </Field>
      <FieldRow>
        <Field name="every" label="Every" required>
          <NumberInput suffix={SUFFIXES[pattern]} />
        </Field>
        {pattern === 'Interval' && (
          <Field name="unit" label="Unit">
            <Select options={recurrenceUnits.map((value) => ({ value, label: `${value}s` }))} />
          </Field>
        )}
        {pattern === 'Nth weekday' && (
          <Field name="nth" label="Which in the month">
            <Select options={numbered(['First', 'Second', 'Third', 'Fourth', 'Last'])} />
          </Field>
        )}
      </FieldRow>
      {pattern === 'Interval' ? (
        <Field key="floating" name="is_floating" label="Dates are counted">
          <Radio.Group aria-label="Dates are counted" options={COUNTING} />
        </Field>
      ) : (
        <Field key="weekdays" name="weekdays" label="On" required="Choose at least one weekday">
          <Checkbox.Group aria-label="Weekdays" options={numbered(WEEKDAYS)} />
        </Field>
      )}
      <FieldRow>
        <Field name="non_working_day" label="On a non-working day">
          <ChoiceInput choices={nonWorkingDayRules} />
        </Field>
        {moves && isStaff && (
          <Field name="operating_hour_id" label="Working days">
            <Picker
              lookup={operatingHoursApi.search}
              params={{ contract_id: contractId }}
              placeholder="Mon to Fri, except holidays"
              allowClear
            />
          </Field>
        )}
      </FieldRow>
    </>
  );
}
