export type DateOrder = 'day-first' | 'month-first';

const MONTHS = 'january february march april may june july august september october november december'.split(
  ' ',
);
const TIME = /(?:T|,?\s+)\d{1,2}:\d{2}(?::\d{2}(?:\.\d+)?)?\s*(?:[ap]m)?\s*(?:Z|UTC|[+-]\d{2}:?\d{2})?$/i;
const WEEKDAY = /^(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*\.?,?\s+/i;
const NUMERIC = /^(\d{1,2})\s*[/.\- ]\s*(\d{1,2})\s*[/.\- ]\s*(\d{4}|\d{2})$/;
/** Excel's day 0, from which it counts in a cell that has lost its date format. */
const EXCEL_EPOCH = Date.UTC(1899, 11, 30);
/** No date is longer, and the patterns take quadratic time. */
const MAX_LENGTH = 100;

const dayPart = (text: string): string => text.replace(WEEKDAY, '').replace(TIME, '').trim();

function monthNumber(name: string): number {
  return MONTHS.findIndex((month) => month.startsWith(name.toLowerCase())) + 1;
}

/** As in Excel: 00 to 29 are this century, and 30 to 99 the last. */
function fullYear(year: string): number {
  return year.length === 4 ? Number(year) : Number(year) + (Number(year) < 30 ? 2000 : 1900);
}

function partsOf(text: string, order: DateOrder): [year: number, month: number, day: number] | undefined {
  const groups = (pattern: RegExp): [string, string, string] | undefined =>
    pattern.exec(text)?.slice(1) as [string, string, string] | undefined;

  const yearFirst =
    groups(/^(\d{4})[/.\-年](\d{1,2})[/.\-月](\d{1,2})日?$/) ?? groups(/^(\d{4})(\d{2})(\d{2})$/);
  if (yearFirst) return [Number(yearFirst[0]), Number(yearFirst[1]), Number(yearFirst[2])];

  const numeric = groups(NUMERIC);
  if (numeric) {
    const [first, second] = [Number(numeric[0]), Number(numeric[1])];
    return order === 'day-first'
      ? [fullYear(numeric[2]), second, first]
      : [fullYear(numeric[2]), first, second];
  }
  const dayThenName = groups(/^(\d{1,2})(?:st|nd|rd|th)?[\s./-]*([a-z]{3,9})[\s.,/-]*(\d{4}|\d{2})$/i);
  if (dayThenName) return [fullYear(dayThenName[2]), monthNumber(dayThenName[1]), Number(dayThenName[0])];

  const nameThenDay = groups(/^([a-z]{3,9})[\s./-]+(\d{1,2})(?:st|nd|rd|th)?[\s,/-]+(\d{4}|\d{2})$/i);
  if (nameThenDay) return [fullYear(nameThenDay[2]), monthNumber(nameThenDay[0]), Number(nameThenDay[1])];

  if (!/^[2-7]\d{4}(\.0+)?$/.test(text)) return undefined;
  const serial = new Date(EXCEL_EPOCH + Number(text) * 86_400_000);
  return [serial.getUTCFullYear(), serial.getUTCMonth() + 1, serial.getUTCDate()];
}

/** A date as people write it, as `YYYY-MM-DD`. Undefined if it is no real date in that order. */
export function parseDate(text: string, order: DateOrder): string | undefined {
  if (text.length > MAX_LENGTH) return undefined;
  const [year, month, day] = partsOf(dayPart(text), order) ?? [];
  if (!year || !month || !day) return undefined;
  const date = new Date(Date.UTC(year, month - 1, day));
  const isReal =
    date.getUTCFullYear() === year && date.getUTCMonth() === month - 1 && date.getUTCDate() === day;
  return isReal ? date.toISOString().slice(0, 10) : undefined;
}
