import { type DateOrder, parseDate } from '@precinct/shared-api';
import { CellProblem, quoted } from './cell-problem';

/** The order that this text can only be in, or `either` if it means two different days. */
export function orderShownBy(text: string): DateOrder | 'either' | undefined {
  const [dayFirst, monthFirst] = [parseDate(text, 'day-first'), parseDate(text, 'month-first')];
  if (dayFirst === monthFirst) return undefined;
  if (dayFirst && monthFirst) return 'either';
  return dayFirst ? 'day-first' : 'month-first';
}

/** As `YYYY-MM-DD`. */
export function readDate(text: string, order: DateOrder): string | CellProblem {
  const date = parseDate(text, order);
  if (date) return date;
  const shown = orderShownBy(text);
  if (shown)
    return new CellProblem(
      `${quoted(text)} is written ${shown.replace('-', ' ')}. Choose that date order, or write it as 2026-04-25`,
    );
  return new CellProblem(`${quoted(text)} is not a real date. Write it as 25/04/2026 or 2026-04-25`);
}
