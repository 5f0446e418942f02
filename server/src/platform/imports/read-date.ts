import { addDays, type DateOrder, parseDate } from '@precinct/shared-api';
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
      'date_order',
    );
  return new CellProblem(`${quoted(text)} is not a real date. Write it as 25/04/2026 or 2026-04-25`);
}

const TIME_OF_DAY = /[T\s](\d{1,2}):(\d{2})(?::(\d{2})(?:\.\d+)?)?\s*([ap]m)?\s*(Z|UTC|[+-]\d{2}:?\d{2})?$/i;

/** Joins a date to the time and offset that its text ends with. Without a time it is the start of the day. */
export function withTimeOfDay(date: string | CellProblem, text: string): string | CellProblem {
  if (date instanceof CellProblem) return date;
  const [, hours = '0', minutes = '00', seconds = '00', half, zone = ''] = TIME_OF_DAY.exec(text) ?? [];
  const hour = half ? (Number(hours) % 12) + (/p/i.test(half) ? 12 : 0) : Number(hours);
  const offset = /^[zu]/i.test(zone) ? 'Z' : zone.replace(/:?(\d{2})$/, ':$1');
  if (`${hours}:${minutes}:${seconds}` === '24:00:00' && !half)
    return `${addDays(date, 1)}T00:00:00${offset}`;
  if (Number(hours) > (half ? 12 : 23) || Number(minutes) > 59 || Number(seconds) > 59)
    return new CellProblem(`${quoted(text)} has no real time of day. Write it as 25/04/2026 14:30`);
  return `${date}T${String(hour).padStart(2, '0')}:${minutes}:${seconds}${offset}`;
}

/** A spreadsheet writes a time as a day's serial number and a fraction. This spells the fraction out, to the second. */
export function spellSerialTime(text: string): string {
  const [, day, fraction] = /^(\d{5})[.,](\d+)$/.exec(text) ?? [];
  const date = day && parseDate(day, 'day-first');
  if (!date) return text;
  const seconds = Math.round(Number(`0.${fraction}`) * 86_400);
  return new Date(Date.parse(date) + seconds * 1_000).toISOString().slice(0, 19);
}
