import { formatNumber } from '@precinct/shared-api';
import type { ChecklistEntry } from '@precinct/shared-api/contracts';

/** Such as "2 to 5 bar" or "at most 60 °C". Empty if any number passes. */
export function describeLimits({ min_value, max_value, unit }: ChecklistEntry): string {
  if (min_value === null && max_value === null) return '';
  const [min, max] = [formatNumber(min_value), formatNumber(max_value)];
  const range =
    min_value === null ? `at most ${max}` : max_value === null ? `at least ${min}` : `${min} to ${max}`;
  return unit ? `${range} ${unit}` : range;
}
