import Big from 'big.js';
import fc from 'fast-check';
import { findMisfits } from './find-misfits';
import { type Register, usedBetween } from './used-between';

const read = (value: string | number, more?: Partial<Register>): Register => ({
  ...{ value: String(value), kind: 'Normal', rollover_digits: null, removed_value: null, start_value: null },
  ...more,
});

test('what a wrapping register measured adds up to what was used', () => {
  const amount = fc.nat(99_999_999).map((thousandths) => new Big(thousandths).div(1_000));
  fc.assert(
    fc.property(amount, fc.array(amount), (start, uses) => {
      let last = read(start.toFixed());
      for (const used of uses) {
        const shown = used.plus(last.value).mod(100_000);
        const next = read(
          shown.toFixed(),
          shown.lt(last.value) ? { kind: 'Rollover', rollover_digits: 5 } : {},
        );
        expect(usedBetween(last, next).toFixed()).toBe(used.toFixed());
        last = next;
      }
    }),
    { seed: 4 },
  );
});

test.each([
  ['a digit too many', [10, 20, 300, 40, 50], [], ['300']],
  ['a digit too few', [100, 200, 30, 400], [], ['30']],
  ['a last one that is too low', [100, 200, 150], [], ['150']],
  ['all that follow an unmarked rollover', [980, 990, 5, 15], [], ['5', '15']],
  ['new ones above a later stored one', [10, 60, 70, 50], [10, 50], ['70', '60']],
])('leaves out %s', (_name, values, stored: number[], blamed) => {
  const misfits = findMisfits(
    values.map((value) => read(value)),
    ({ value }) => !stored.includes(Number(value)),
  );
  expect(misfits.map(({ reading }) => reading.value)).toEqual(blamed);
});
