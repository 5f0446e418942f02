import fc from 'fast-check';
import { compareDecimals, lineAmount, sumMoney, taxOn } from './money';

const RUNS = { seed: 1150, numRuns: 500 };
const cents = fc.bigInt(0n, 10n ** 12n);

/** Whole-number arithmetic, as a check that shares no code with the subject. */
const decimal = (units: bigint, places = 2) =>
  String(units)
    .padStart(places + 1, '0')
    .replace(new RegExp(`(?=.{${places}}$)`), '.');
const halfUp = (value: bigint, divisor: bigint) => (value + divisor / 2n) / divisor;

test.each([
  ['11.50', '1.04'],
  ['10.05', '0.90'],
  ['0.50', '0.05'],
  ['-11.50', '-1.04'],
  ['-0.01', '0.00'],
])('9%% GST on %s is %s', (net, gst) => expect(taxOn(net, '9')).toBe(gst));

test('tax is exact, rounded half up', () => {
  fc.assert(
    fc.property(cents, fc.bigInt(0n, 10_000n), (net, rate) => {
      expect(taxOn(decimal(net), decimal(rate))).toBe(decimal(halfUp(net * rate, 10_000n)));
    }),
    RUNS,
  );
});

test('a line amount is exact, rounded half up', () => {
  fc.assert(
    fc.property(fc.bigInt(1n, 10n ** 10n), cents, (quantity, price) => {
      expect(lineAmount(decimal(quantity, 3), decimal(price))).toBe(decimal(halfUp(quantity * price, 1000n)));
    }),
    RUNS,
  );
});

test('a sum loses no cent', () => {
  fc.assert(
    fc.property(fc.array(cents), (amounts) => {
      expect(sumMoney(amounts.map((amount) => decimal(amount)))).toBe(
        decimal(amounts.reduce((sum, amount) => sum + amount, 0n)),
      );
    }),
    RUNS,
  );
});

test('decimals compare by value, not as text', () => {
  expect([compareDecimals('9', '10'), compareDecimals('1.50', '1.5'), compareDecimals('0.1', '-1')]).toEqual([
    -1, 0, 1,
  ]);
});
