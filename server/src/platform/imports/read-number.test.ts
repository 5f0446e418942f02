import fc from 'fast-check';
import { CellProblem } from './cell-problem';
import { readNumber } from './read-number';

const RUNS = { seed: 120050, numRuns: 300 };

test('any amount reads the same as each country writes it', () => {
  fc.assert(
    fc.property(fc.integer({ min: -1e12, max: 1e12 }), (cents) => {
      const amount = cents / 100;
      const written = (locale: string) => amount.toLocaleString(locale, { minimumFractionDigits: 2 });
      const accounting = amount.toLocaleString('en-SG', {
        style: 'currency',
        currency: 'SGD',
        currencySign: 'accounting',
      });
      for (const [mark, texts] of [
        ['point', [...['en-SG', 'en-IN', 'de-CH'].map(written), accounting]],
        ['comma', ['de-DE', 'fr-FR', 'sv-SE'].map(written)],
      ] as const) {
        for (const text of texts)
          expect([readNumber(text, mark), readNumber(text, undefined)]).toEqual([
            String(amount),
            String(amount),
          ]);
      }
    }),
    RUNS,
  );
});

test('any text gives plain decimal text or a problem', () => {
  fc.assert(
    fc.property(fc.string({ unit: fc.constantFrom(..."0129.,' -+()$e"), maxLength: 8 }), (text) => {
      const value = readNumber(text, undefined);
      expect(value instanceof CellProblem || /^-?(0|[1-9]\d*)(\.\d*[1-9])?$/.test(value)).toBe(true);
    }),
    RUNS,
  );
});

test.each([
  ['$1,200.50', '1200.5'],
  ['SGD 80', '80'],
  ['80 SGD', '80'],
  ['-$5', '-5'],
  ['5-', '-5'],
  ['.5', '0.5'],
  ['-0.00', '0'],
  ['12345678901234567890.01', '12345678901234567890.01'],
])('%s is %s', (text, value) => expect(readNumber(text, 'point')).toBe(value));

test.each(['1,2,3', '12,34.5', '1.2.3', '$', '1e3', '10%', '1 2', '--1', '1$2', '10$50', 'US$5'])(
  '%s is no number',
  (text) => {
    expect(readNumber(text, 'point')).toBeInstanceOf(CellProblem);
  },
);

test('a number that depends on the decimal mark asks for it', () => {
  expect(readNumber('1.234', undefined)).toEqual({
    doubt: 'decimal_mark',
    message: '"1.234" could be 1.234 or 1234. Choose the decimal mark',
  });
  expect([readNumber('1.234', 'point'), readNumber('1.234', 'comma')]).toEqual(['1.234', '1234']);
});
