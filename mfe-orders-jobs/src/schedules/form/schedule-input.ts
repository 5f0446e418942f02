import type { InputOf } from '@precinct/shared-api';
import type { schedulesApi } from '@precinct/shared-api/jobs';

type Values = Partial<InputOf<typeof schedulesApi.create>>;

/** A hidden field keeps its value in the form. This drops those that the chosen options do not have. */
export function scheduleInput<Input extends Values>(values: Input): Input {
  return {
    ...values,
    ...(values.pattern !== 'Interval' && { is_floating: false, spread_days: 1 }),
    ...(values.non_working_day === 'Keep' && { operating_hour_id: null }),
    ...(values.covers_all && { equipment_list: [], property_list: [] }),
  };
}
