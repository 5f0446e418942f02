import { wallClock } from './wall-clock';
import Big from 'big.js';
import type { ColumnKind } from './columns';

const EMPTY = '-';
const MONTHS = ['Jan', 'Feb', 'Mar', 'Apr', 'May', 'Jun', 'Jul', 'Aug', 'Sep', 'Oct', 'Nov', 'Dec'];

type Maybe<Value> = Value | null | undefined;

const isEmpty = (value: unknown): value is null | undefined | '' =>
  value === null || value === undefined || value === '';

/** `$1,200.50`, `($3.00)` when negative, and a dash when empty. */
export function formatMoney(amount: Maybe<string>): string {
  if (isEmpty(amount)) return EMPTY;
  const rounded = new Big(amount).round(2, Big.roundHalfUp);
  const digits = rounded
    .abs()
    .toFixed(2)
    .replace(/\B(?=(\d{3})+\.)/g, ',');
  return rounded.lt(0) ? `($${digits})` : `$${digits}`;
}

export function formatPercent(percent: Maybe<string | number>): string {
  return isEmpty(percent) ? EMPTY : `${new Big(percent).round(0, Big.roundHalfUp).toFixed()}%`;
}

/** Without trailing zeros: `2.500` is `2.5`. */
export function formatNumber(value: Maybe<string | number>): string {
  return isEmpty(value) ? EMPTY : new Big(value).toFixed();
}

export function formatCount(count: number, [one, many]: readonly [string, string]): string {
  return `${count.toLocaleString('en')} ${count === 1 ? one : many}`;
}

/** `2026-04-01` is `01-Apr-2026`. */
export function formatDate(date: Maybe<string>): string {
  if (isEmpty(date)) return EMPTY;
  return `${date.slice(8, 10)}-${MONTHS[Number(date.slice(5, 7)) - 1]}-${date.slice(0, 4)}`;
}

/** `01-Apr-2026 00:30`, in the given zone. */
export function formatInstant(instant: Maybe<string>, timeZone: string): string {
  if (isEmpty(instant)) return EMPTY;
  const { date, time } = wallClock(instant, timeZone);
  return `${formatDate(date)} ${time}`;
}

/** `01.04.2026 00:30`, the form that the attachments card uses. */
export function formatAttachmentTime(instant: string, timeZone: string): string {
  const { date, time } = wallClock(instant, timeZone);
  return `${date.split('-').reverse().join('.')} ${time}`;
}

export function formatCell(kind: ColumnKind, value: unknown, timeZone: string): string {
  if (typeof value === 'boolean') return value ? 'Yes' : 'No';
  if (typeof value !== 'string' && typeof value !== 'number') return kind === 'money' ? EMPTY : '';
  const text = String(value);
  if (kind === 'money') return formatMoney(text);
  if (kind === 'percent') return formatPercent(text);
  if (kind === 'number') return formatNumber(text);
  if (kind === 'date') return formatDate(text);
  return kind === 'instant' ? formatInstant(text, timeZone) : text;
}

/** `90` is `1 h 30 min`. There are no days, because a working day has no fixed length. */
export function formatMinutes(minutes: Maybe<number>): string {
  if (isEmpty(minutes)) return EMPTY;
  const [hours, rest] = [Math.floor(minutes / 60), minutes % 60];
  return [hours > 0 && `${hours} h`, (rest > 0 || hours === 0) && `${rest} min`].filter(Boolean).join(' ');
}

/** `2026-04-01` is `Apr 2026`. */
export function formatMonth(date: string): string {
  return formatDate(date).slice(3).replace('-', ' ');
}
