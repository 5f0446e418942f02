import { addMonths, endOfMonth, weekdayOf } from './dates';

test.each([
  ['2026-01-31', 1, '2026-02-28'],
  ['2028-01-31', 1, '2028-02-29'],
  ['2026-03-31', -1, '2026-02-28'],
  ['2026-11-15', 14, '2028-01-15'],
  ['2026-01-15', -13, '2024-12-15'],
])('%s and %d months is %s', (date, months, expected) => {
  expect(addMonths(date, months)).toBe(expected);
});

test('a week runs from Monday, and a month to its last day', () => {
  expect([weekdayOf('2026-04-13'), weekdayOf('2026-04-19'), endOfMonth('2028-02-01')]).toEqual([
    1,
    7,
    '2028-02-29',
  ]);
});
