import fc from 'fast-check';
import { addDays } from './dates';
import { formatAttachmentTime, formatCell, formatInstant, formatMoney } from './formats';
import { wallClock } from './wall-clock';

const RUNS = { seed: 20260331, numRuns: 300 };

test.each([
  ['money', '1200.5', '$1,200.50'],
  ['money', '-3', '($3.00)'],
  ['money', '999.995', '$1,000.00'],
  ['money', '-0.004', '$0.00'],
  ['money', null, '-'],
  ['percent', '8.50', '9%'],
  ['number', '2.500', '2.5'],
  ['number', 0, '0'],
  ['date', '2026-04-01', '01-Apr-2026'],
  ['instant', '2026-03-31T16:00:00Z', '01-Apr-2026 00:00'],
  ['boolean', false, 'No'],
  ['text', null, ''],
] as const)('the %s %j is shown as "%s"', (kind, value, shown) => {
  expect(formatCell(kind, value, 'Asia/Singapore')).toBe(shown);
});

test('any amount is shown as an accountant writes it', () => {
  const accounting = new Intl.NumberFormat('en-US', {
    style: 'currency',
    currency: 'USD',
    currencySign: 'accounting',
  });
  fc.assert(
    fc.property(fc.integer({ min: -1e14, max: 1e14 }), (cents) => {
      expect(formatMoney((cents / 100).toFixed(2))).toBe(accounting.format(cents / 100));
    }),
    RUNS,
  );
});

test("Singapore's clock is eight hours ahead at any instant", () => {
  fc.assert(
    fc.property(
      fc.date({ min: new Date('1990-01-01'), max: new Date('2100-01-01'), noInvalidDate: true }),
      (instant) => {
        const shifted = new Date(instant.getTime() + 8 * 3_600_000).toISOString();
        expect(wallClock(instant, 'Asia/Singapore')).toEqual({
          date: shifted.slice(0, 10),
          time: shifted.slice(11, 16),
        });
      },
    ),
    RUNS,
  );
});

test('times follow daylight saving, and attachments have their own form', () => {
  expect(formatInstant('2026-03-29T00:59:00Z', 'Europe/London')).toBe('29-Mar-2026 00:59');
  expect(formatInstant('2026-03-29T01:00:00Z', 'Europe/London')).toBe('29-Mar-2026 02:00');
  expect(formatAttachmentTime('2026-03-31T16:30:00Z', 'Asia/Singapore')).toBe('01.04.2026 00:30');
});

test('days are added across months and leap years', () => {
  expect([addDays('2028-02-28', 1), addDays('2026-01-31', 30), addDays('2026-01-01', -1)]).toEqual([
    '2028-02-29',
    '2026-03-02',
    '2025-12-31',
  ]);
});
