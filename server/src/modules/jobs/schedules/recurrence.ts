import { addDays, addMonths, endOfMonth, startOfMonth, weekdayOf } from '@precinct/shared-api';
import { weekdayNames } from '@precinct/shared-api/contracts';
import type { Recurrence } from '@precinct/shared-api/jobs';
import type { IsWorkingDay } from '../../contracts';

type Rule = Omit<Recurrence, 'operating_hour_id'>;
type Interval = Pick<Rule, 'every' | 'unit'>;

export interface Occurrence {
  /** By the rule alone. With its schedule and subject, it names the job. */
  occurrence_date: string;
  planned_date: string;
}

const LAST = 5;
/** Hours that are never open must not send a date away for ever. */
const MAX_SHIFT_DAYS = 31;

export function stepFrom(date: string, { every, unit }: Interval, times = 1): string {
  const count = every * times;
  if (unit === 'day' || unit === 'week') return addDays(date, unit === 'day' ? count : 7 * count);
  return addMonths(date, unit === 'month' ? count : 12 * count);
}

function nthWeekday(month: string, weekday: number, nth: number): string {
  const first = addDays(month, (weekday - weekdayOf(month) + 7) % 7);
  const date = addDays(first, 7 * (nth - 1));
  return date > endOfMonth(month) ? addDays(date, -7) : date;
}

/** Where a rule's nth cycle starts, and its dates. Each comes from the start, so a short month moves no later one. */
function cycle(rule: Rule, start: string, index: number): { opens: string; dates: string[] } {
  const { pattern, every, weekdays, nth } = rule;
  if (pattern === 'Interval')
    return { opens: stepFrom(start, rule, index), dates: [stepFrom(start, rule, index)] };
  if (pattern === 'Weekdays') {
    const monday = addDays(start, 1 - weekdayOf(start) + 7 * every * index);
    return { opens: monday, dates: weekdays.map((weekday) => addDays(monday, weekday - 1)) };
  }
  const month = addMonths(startOfMonth(start), every * index);
  return { opens: month, dates: weekdays.map((weekday) => nthWeekday(month, weekday, nth)) };
}

export function offNonWorkingDay(
  date: string,
  { non_working_day }: Pick<Rule, 'non_working_day'>,
  isWorkingDay: IsWorkingDay,
): string {
  if (non_working_day === 'Keep') return date;
  const direction = non_working_day === 'Next working day' ? 1 : -1;
  for (let days = 0; days <= MAX_SHIFT_DAYS; days += 1)
    if (isWorkingDay(addDays(date, direction * days))) return addDays(date, direction * days);
  return date;
}

/** In order, from `start` to `end`. A date that is moved onto a day which has a job already is dropped. */
export function occurrences(
  rule: Rule,
  start: string,
  end: string,
  isWorkingDay: IsWorkingDay,
): Occurrence[] {
  const dates = new Set<string>();
  for (let index = 0; cycle(rule, start, index).opens <= end; index += 1)
    for (const date of cycle(rule, start, index).dates.toSorted())
      if (date >= start && date <= end) dates.add(date);

  const taken = new Set<string>();
  return [...dates].flatMap((occurrence_date) => {
    const planned_date = offNonWorkingDay(occurrence_date, rule, isWorkingDay);
    if (planned_date !== occurrence_date && (dates.has(planned_date) || taken.has(planned_date))) return [];
    taken.add(planned_date);
    return { occurrence_date, planned_date };
  });
}

/** A floating job's date: one interval after the last was done, and always after the last one's own date. */
export function nextFloating(interval: Interval, doneOn: string, lastOccurrence: string): string {
  const [byRule, earliest] = [stepFrom(doneOn, interval), addDays(lastOccurrence, 1)];
  return byRule > earliest ? byRule : earliest;
}

export function describeRule({
  pattern,
  every,
  unit,
  weekdays,
  nth,
  is_floating,
  non_working_day,
}: Rule): string {
  const each = (name: string): string => (every === 1 ? `Every ${name}` : `Every ${every} ${name}s`);
  const days = new Intl.ListFormat('en-GB').format(
    weekdays.toSorted().map((weekday) => weekdayNames[weekday - 1] ?? ''),
  );
  const which = nth === LAST ? 'last' : ['first', 'second', 'third', 'fourth'][nth - 1];
  const when = {
    Interval: each(unit),
    Weekdays: `${each('week')} on ${days}`,
    'Nth weekday': `${each('month')} on the ${which} ${days}`,
  };
  return [
    when[pattern],
    is_floating && 'from the last completion',
    non_working_day !== 'Keep' && `or the ${non_working_day.toLowerCase()}`,
  ]
    .filter(Boolean)
    .join(', ');
}
