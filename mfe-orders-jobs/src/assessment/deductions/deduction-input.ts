import { formatNumber, type InputOf } from '@precinct/shared-api';
import type { assessmentsApi, Deduction } from '@precinct/shared-api/assessment';

export type DeductionInput = InputOf<typeof assessmentsApi.enterDeductions>['items'][number];

/** A month's deductions are saved together, so those that stay are sent as they are. */
export const inputOf = ({
  id,
  property_id,
  rates_of_deduction_setting_id,
  quantity,
  remarks,
}: Deduction): DeductionInput => ({
  ...{ id, property_id, rates_of_deduction_setting_id, remarks },
  quantity: formatNumber(quantity),
});
