import { sumMoney, taxOn } from '@precinct/shared-api';
import fc from 'fast-check';
import { withPrintedGst, workOutGst } from './work-out-gst';

const cents = (max: number) => fc.integer({ min: 0, max }).map((count) => (count / 100).toFixed(2));
const lines = fc.array(
  fc.record({ amount: cents(99_999), tax_rate: fc.constantFrom('0.00', '8.00', '9.00') }),
  { minLength: 1, maxLength: 30 },
);
const SEEDED = { seed: 9, numRuns: 300 };

test('three lines of 0.50 give 0.15 per line, and 0.14 on the total', () => {
  const three = Array.from({ length: 3 }, () => ({ amount: '0.50', tax_rate: '9.00' }));
  expect(workOutGst(three, 'Per line')).toEqual(['0.05', '0.05', '0.05']);
  expect(workOutGst(three, 'On the total')).toEqual(['0.04', '0.05', '0.05']);
});

test("on the total, each rate's lines add up to the GST of their sum, and none is negative", () => {
  fc.assert(
    fc.property(lines, (given) => {
      const taxes = workOutGst(given, 'On the total');
      for (const rate of ['0.00', '8.00', '9.00']) {
        const own = given
          .map((line, at) => ({ ...line, tax: taxes[at]! }))
          .filter(({ tax_rate }) => tax_rate === rate);
        expect(sumMoney(own.map(({ tax }) => tax))).toBe(
          taxOn(sumMoney(own.map(({ amount }) => amount)), rate),
        );
      }
      expect(taxes.filter((tax) => tax.startsWith('-'))).toEqual([]);
    }),
    SEEDED,
  );
});

test('a printed figure within the tolerance is met exactly, by the lines that bear GST', () => {
  fc.assert(
    fc.property(lines, fc.integer({ min: -5, max: 5 }), (others, off) => {
      const given = [...others, { amount: '100.00', tax_rate: '9.00' }];
      const ours = workOutGst(given, 'Per line');
      const printed = sumMoney([...ours, (off / 100).toFixed(2)]);
      const taxes = withPrintedGst(given, ours, printed, '0.05');
      expect(sumMoney(taxes)).toBe(printed);
      expect(
        taxes.filter((tax, at) => tax.startsWith('-') || (given[at]!.tax_rate === '0.00' && tax !== '0.00')),
      ).toEqual([]);
    }),
    SEEDED,
  );
});
