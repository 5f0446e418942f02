import { anyOf } from '@precinct/shared-api';
import type { TrackingRow } from '@precinct/shared-api/budgets';
import { listAddress } from '@precinct/shared-ui';
import { movementsAddress } from '../addresses';

/** The documents behind the figures of some FM codes, for the year or one month. */
export function movementsLink(budget: { id: number }, codes: readonly TrackingRow[], month?: string): string {
  // Names read better in the list's filter, but what was spent without a code has none.
  const ofCodes = codes.some(({ id }) => id === 0)
    ? { fm_code_id: anyOf(codes.map(({ id }) => id)) }
    : { fm_code: anyOf(codes.map(({ fm_code }) => fm_code)) };
  return listAddress(movementsAddress(budget), {
    ...ofCodes,
    ...(month && { calendar_month: { type: 'date', function: '=', value: month } }),
  });
}
