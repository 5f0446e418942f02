import { compareDecimals, formatNumber, subtractDecimals } from '@precinct/shared-api';
import type { Order, OrderLine } from '@precinct/shared-api/orders';

export type OpenLine = OrderLine & { remaining: string };

/** The first delivery order replaces the full delivery that completing assumed. A job's line is never logged by hand. */
export function linesToDeliver({
  lines,
  has_logged_deliveries,
}: Pick<Order, 'lines' | 'has_logged_deliveries'>): OpenLine[] {
  return lines
    .filter(({ job_id }) => job_id === null)
    .map((line) => ({
      ...line,
      remaining: has_logged_deliveries
        ? subtractDecimals(line.quantity, line.qty_delivered)
        : formatNumber(line.quantity),
    }))
    .filter(({ remaining }) => compareDecimals(remaining, '0') > 0);
}
