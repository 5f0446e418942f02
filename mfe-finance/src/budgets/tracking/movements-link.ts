import { anyOf, equals } from '@precinct/shared-api';
import type { TrackingRow } from '@precinct/shared-api/budgets';
import { listAddress } from '@precinct/shared-ui';
import { movementsAddress } from '../addresses';

/** The documents behind the figures of some FM codes, for the year or one month. */
export function movementsLink(budget: { id: number }, codes: readonly TrackingRow[], month?: string): string {
  const [first] = codes;
  const ofCodes =
    first && codes.length === 1 && first.id !== 0
      ? { fm_code: equals(first.fm_code) }
      : { fm_code_id: anyOf(codes.map(({ id }) => id)) };
  return listAddress(movementsAddress(budget), {
    ...ofCodes,
    ...(month && { calendar_month: { type: 'date', function: '=', value: month } }),
  });
}
