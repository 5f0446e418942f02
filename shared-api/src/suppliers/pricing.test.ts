import fc from 'fast-check';
import { compareDecimals, lineAmount, sumMoney } from '../core';
import { netUnitPrice } from './pricing';

const money = (max: number) => fc.integer({ min: 0, max }).map((cents) => (cents / 100).toFixed(2));

test.each([
  ['90.00', '5', 'Percent', '85.50'],
  ['33.33', '5', 'Percent', '31.66'],
  ['0.10', '5', 'Percent', '0.10'],
  ['90.00', '100', 'Percent', '0.00'],
  ['90.00', '12.5', 'Amount', '77.50'],
] as const)('%s less %s (%s) is %s', (unit_price, discount, discount_type, expected) => {
  expect(netUnitPrice({ unit_price, discount, discount_type })).toBe(expected);
});

test('a discounted line comes to the same however its whole units are split over invoices', () => {
  const count = fc.integer({ min: 1, max: 500 });
  fc.assert(
    fc.property(money(10_000_000), money(10_000), count, count, (unit_price, discount, first, second) => {
      const price = netUnitPrice({ unit_price, discount, discount_type: 'Percent' });
      expect(compareDecimals(price, unit_price)).toBeLessThanOrEqual(0);
      expect(sumMoney([lineAmount(`${first}`, price), lineAmount(`${second}`, price)])).toBe(
        lineAmount(`${first + second}`, price),
      );
    }),
    { seed: 8 },
  );
});
