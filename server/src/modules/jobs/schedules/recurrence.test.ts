import { addDays, endOfMonth, weekdayOf } from '@precinct/shared-api';
import { nonWorkingDayRules, type Recurrence, recurrenceInput, recurrencePatterns } from '@precinct/shared-api/jobs';
import fc from 'fast-check';
import { DateTime } from 'luxon';
import { describeRule, nextFloating, occurrences } from './recurrence';

const isWeekday = (date: string) => weekdayOf(date) <= 5;
const ruleOf = (rule: Partial<Recurrence>) => recurrenceInput.parse(rule);
const datesOf = (rule: Partial<Recurrence>, start: string, end: string) =>
  occurrences(ruleOf(rule), start, end, isWeekday).map(({ planned_date }) => planned_date);

test.each<[string, Partial<Recurrence>, string, string, string[]]>([
  ['Every month', {}, '2026-01-31', '2026-04-30', ['2026-01-31', '2026-02-28', '2026-03-31', '2026-04-30']],
  ['Every year', { unit: 'year' }, '2028-02-29', '2032-03-01', ['2028-02-29', '2029-02-28', '2030-02-28', '2031-02-28', '2032-02-29']],
  ['Every 10 days', { unit: 'day', every: 10 }, '2026-02-20', '2026-03-12', ['2026-02-20', '2026-03-02', '2026-03-12']],
  ['Every 2 weeks on Monday and Thursday', { pattern: 'Weekdays', every: 2, weekdays: [4, 1] }, '2026-04-15', '2026-04-30', ['2026-04-16', '2026-04-27', '2026-04-30']],
  ['Every month on the second Tuesday', { pattern: 'Nth weekday', nth: 2, weekdays: [2] }, '2026-04-15', '2026-06-30', ['2026-05-12', '2026-06-09']],
  ['Every month on the last Friday', { pattern: 'Nth weekday', nth: 5, weekdays: [5] }, '2026-04-01', '2026-05-31', ['2026-04-24', '2026-05-29']],
  ['Every month, or the previous working day', { non_working_day: 'Previous working day' }, '2026-01-31', '2026-03-31', ['2026-01-30', '2026-02-27', '2026-03-31']],
  ['Every day, or the next working day', { unit: 'day', non_working_day: 'Next working day' }, '2026-04-17', '2026-04-21', ['2026-04-17', '2026-04-20', '2026-04-21']],
])('%s', (words, rule, start, end, dates) => {
  expect(datesOf(rule, start, end)).toEqual(dates);
  expect(describeRule(ruleOf(rule))).toBe(words);
});

test('a floating date is counted from the completion, and never repeats the last one', () => {
  expect(nextFloating({ every: 1, unit: 'year' }, '2026-09-29', '2026-10-01')).toBe('2027-09-29');
  expect(nextFloating({ every: 1, unit: 'day' }, '2026-09-30', '2026-10-01')).toBe('2026-10-02');
});

describe('any rule', () => {
  const cases = fc.record({
    rule: fc
      .record({
        pattern: fc.constantFrom(...recurrencePatterns),
        every: fc.integer({ min: 1, max: 5 }),
        unit: fc.constantFrom('day', 'week', 'month', 'year'),
        weekdays: fc.uniqueArray(fc.integer({ min: 1, max: 7 }), { minLength: 1 }),
        nth: fc.integer({ min: 1, max: 5 }),
        non_working_day: fc.constantFrom(...nonWorkingDayRules),
      })
      .map(ruleOf),
    start: fc.integer({ min: 0, max: 1500 }).map((days) => addDays('2026-01-01', days)),
    days: fc.integer({ min: 0, max: 500 }),
  });
  const check = (property: (rule: Recurrence, start: string, end: string) => void) =>
    fc.assert(fc.property(cases, ({ rule, start, days }) => property(rule, start, addDays(start, days))), { seed: 5, numRuns: 150 });

  /** Whether a day is one of the rule's, worked out in another way and with another library. */
  function isOn({ pattern, every, unit, weekdays, nth }: Recurrence, start: string, date: string) {
    const [from, day] = [start, date].map((one) => DateTime.fromISO(one, { zone: 'UTC' })) as [DateTime, DateTime];
    const months = (day.year - from.year) * 12 + day.month - from.month;
    if (pattern === 'Weekdays') return weekdays.includes(day.weekday) && day.startOf('week').diff(from.startOf('week'), 'weeks').weeks % every === 0;
    if (pattern === 'Nth weekday') {
      const isNth = nth === 5 ? addDays(date, 7) > endOfMonth(date) : Math.ceil(day.day / 7) === nth;
      return weekdays.includes(day.weekday) && isNth && months % every === 0;
    }
    if (unit === 'day' || unit === 'week') return day.diff(from, 'days').days % (every * (unit === 'week' ? 7 : 1)) === 0;
    return months % (every * (unit === 'year' ? 12 : 1)) === 0 && from.plus({ months }).equals(day);
  }

  test('gives exactly the days that a day-by-day search finds', () => {
    check((rule, start, end) => {
      const expected = [];
      for (let date = start; date <= end; date = addDays(date, 1)) if (isOn(rule, start, date)) expected.push(date);
      expect(datesOf({ ...rule, non_working_day: 'Keep' }, start, end)).toEqual(expected);
    });
  });

  test('moves dates only onto working days, keeps their order and gives no day twice', () => {
    check((rule, start, end) => {
      const dates = datesOf(rule, start, end);
      expect(dates).toEqual([...new Set(dates)].sort());
      expect(rule.non_working_day === 'Keep' || dates.every(isWeekday)).toBe(true);
    });
  });
});
