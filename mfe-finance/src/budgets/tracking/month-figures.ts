import { sumMoney } from '@precinct/shared-api';
import type { TrackingRow } from '@precinct/shared-api/budgets';

export type MonthFigures = TrackingRow['months'][number];

/** The months of several FM codes, added up. */
export function addUpMonths(rows: readonly TrackingRow[]): MonthFigures[] {
  return (rows[0]?.months ?? []).map(({ calendar_month }, at) => {
    const sumOf = (figure: 'budget' | 'committed' | 'actual'): string =>
      sumMoney(rows.map(({ months }) => months[at]?.[figure] ?? '0'));
    return {
      calendar_month,
      budget: sumOf('budget'),
      committed: sumOf('committed'),
      actual: sumOf('actual'),
    };
  });
}
