import type { SheetEntry } from '@precinct/shared-api/checklists';
import { formatNumber } from '@precinct/shared-ui';

export function limitsOf({
  min_value: min,
  max_value: max,
  unit,
}: Pick<SheetEntry, 'min_value' | 'max_value' | 'unit'>): string | undefined {
  const inUnit = (value: string): string => `${formatNumber(value)} ${unit ?? ''}`.trim();
  if (min !== null && max !== null) return `${formatNumber(min)} to ${inUnit(max)}`;
  if (min !== null) return `At least ${inUnit(min)}`;
  return max === null ? undefined : `At most ${inUnit(max)}`;
}
