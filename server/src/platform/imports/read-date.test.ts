import fc from 'fast-check';
import { CellProblem } from './cell-problem';
import { readDate } from './read-date';

const RUNS = { seed: 20260403, numRuns: 300 };
const dates = fc.date({ min: new Date('1930-01-01'), max: new Date('2029-12-31'), noInvalidDate: true });

test('any day reads the same in each usual spelling', () => {
  fc.assert(
    fc.property(dates, (date) => {
      const iso = date.toISOString().slice(0, 10);
      const [year, month, day] = iso.split('-') as [string, string, string];
      const name = date.toLocaleString('en', { month: 'long', timeZone: 'UTC' });
      const spellings = [
        iso,
        `${iso}T23:59:00`,
        `${year}/${+month}/${+day}`,
        `${year}${month}${day}`,
        `${year}年${+month}月${+day}日`,
        `${day}/${month}/${year}`,
        `${+day}.${+month}.${year.slice(2)}`,
        `${day}-${month}-${year} 9:30 AM`,
        `${day}-${name.slice(0, 3).toUpperCase()}-${year.slice(2)}`,
        `${+day} ${name} ${year}`,
        `${name} ${+day}, ${year}`,
      ];
      expect(spellings.map((text) => readDate(text, 'day-first'))).toEqual(spellings.map(() => iso));
      expect(readDate(`${month}/${day}/${year}`, 'month-first')).toBe(iso);
    }),
    RUNS,
  );
});

test('any numbers give exactly that day or a problem, never a neighbouring day', () => {
  fc.assert(
    fc.property(fc.nat(40), fc.nat(14), fc.integer({ min: 2020, max: 2030 }), (day, month, year) => {
      const days = [31, year % 4 === 0 ? 29 : 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31][month - 1] ?? 0;
      const iso = `${year}-${String(month).padStart(2, '0')}-${String(day).padStart(2, '0')}`;
      expect(readDate(`${day}/${month}/${year}`, 'day-first')).toEqual(
        day >= 1 && day <= days ? iso : expect.any(CellProblem),
      );
    }),
    RUNS,
  );
});

test.each([
  ['46115', '2026-04-03'],
  ['Fri, 3rd April 2026', '2026-04-03'],
  ['3 Sept 2026', '2026-09-03'],
])('%s is %s', (text, date) => expect(readDate(text, 'day-first')).toBe(date));

test.each(['2026', 'April 2026', 'Apr 2026', 'Apr-26', '3/4', '3 Foo 2026', '29/02/2026', 'soon'])(
  '%s is no date',
  (text) => {
    expect(readDate(text, 'day-first')).toEqual({ message: expect.stringContaining('is not a real date') });
  },
);

test('a date in the other order says so', () => {
  expect(readDate('04/25/2026', 'day-first')).toEqual({
    doubt: 'date_order',
    message: expect.stringContaining('written month first'),
  });
});
