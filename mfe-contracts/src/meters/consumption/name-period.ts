import { formatDate } from '@precinct/shared-api';
import type { ConsumptionPeriod } from '@precinct/shared-api/meters';

export function namePeriod(start: string, period: ConsumptionPeriod): string {
  const date = formatDate(start);
  return { day: date, week: `Week of ${date}`, month: date.slice(3) }[period];
}
