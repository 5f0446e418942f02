import fc from 'fast-check';
import { resultFileFor } from '../../../testing';
import { bankText } from '../bank-text';
import { readResultFile } from './read-result-file';
import { hashOf, writeUobFile } from './write-uob-file';

const originator = { account_number: '1013320075', account_name: 'ABC SINGAPORE PTE LTD' };
const heading = {
  ...originator,
  file_name: 'UGBI150401.txt',
  mode: 'GIRO',
  bank_company_id: null,
  creation_date: '2026-04-15',
  value_date: '2026-04-16',
  bulk_reference: 'PF-2026-00001',
} as const;

const payments = [
  ['DBSSSGSGXXX', '301234567', 'Tan Ah Kow', '1200.00', 'COMM'],
  ['OCBCSGSGXXX', '50140399867195', 'Ronald Lee', '2400.50', 'BONU'],
  ['HSBCSGSGXXX', '234908439123', 'Susan Wong Sui Cheng', '3210.30', 'COMM'],
].map(([bank_bic = '', bank_account_number = '', payee_name = '', amount = '', purpose], at) => ({
  bank_bic,
  bank_account_number,
  payee_name,
  amount,
  purpose,
  pv_number: `PV-${at}`,
  remittance: 'INV-1',
}));

test("the bank's worked example gives its hash", () => {
  expect([0, 1, 2, 3].map((count) => hashOf(originator, payments.slice(0, count)))).toEqual([
    349840,
    349840 + 353610,
    349840 + 353610 + 695547,
    2459872,
  ]);
});

test('each field is at its position, in records of 615 characters', () => {
  const records = writeUobFile(heading, payments).split('\r\n');
  const at = (record: number, ...places: [position: number, length: number][]) =>
    places.map(([position, length]) => records[record]!.slice(position - 1, position - 1 + length).trimEnd());
  expect(records.map(({ length }) => length)).toEqual([615, 615, 615, 615, 615, 0]);
  expect(at(0, [1, 12], [13, 10], [23, 1], [36, 14], [50, 34], [84, 140], [224, 16], [380, 16])).toEqual([
    '1UGBI150401P',
    'NORMAL',
    'B',
    'UOVBSGSGXXXSGD',
    '1013320075',
    'ABC SINGAPORE PTE LTD',
    '2026041520260416',
    'PF-2026-00001',
  ]);
  expect(at(2, [1, 12], [13, 34], [47, 140], [187, 21], [208, 35], [278, 4], [282, 140], [562, 16])).toEqual([
    '2OCBCSGSGXXX',
    '50140399867195',
    'Ronald Lee',
    'SGD000000000000240050',
    'PV-1',
    'BONU',
    'INV-1',
    'PV-1',
  ]);
  expect(at(4, [1, 1], [2, 18], [20, 7], [27, 589])).toEqual([
    '9',
    '000000000000681080',
    '0000003',
    '0000000002459872',
  ]);
});

test("any name and amount keep the layout, and come back whole in the bank's result", async () => {
  const payment = fc.record({
    name: fc.string({ unit: 'binary', maxLength: 200 }),
    cents: fc.bigInt(1n, 10n ** 14n - 1n),
  });
  await fc.assert(
    fc.asyncProperty(fc.array(payment, { minLength: 1, maxLength: 12 }), async (given) => {
      const sent = given.map(({ name, cents }, at) => ({
        ...payments[0]!,
        pv_number: `PV-${at}`,
        payee_name: bankText(name, 140),
        amount: `${cents / 100n}.${String(cents % 100n).padStart(2, '0')}`,
      }));
      const file = writeUobFile(heading, sent);
      expect(file).not.toMatch(/[[\]{}|~*!&'@#$%^_=<>\\"]/);
      expect(readResultFile(await resultFileFor(file).text()).payments.map(({ amount }) => amount)).toEqual(
        sent.map(({ amount }) => amount),
      );
    }),
    { seed: 615, numRuns: 100 },
  );
});

test.each([
  ['cut short', (result: string) => result.slice(0, 617 * 3), 'no trailer'],
  ['missing a payment', (result: string) => result.slice(0, 617) + result.slice(617 * 2), 'does not agree'],
  ['an acknowledgement', () => 'UGBI150401 ACCEPTED'.padEnd(80), 'not a result file'],
  ['our own file', () => writeUobFile(heading, payments), 'our own payment file'],
])('a result that is %s is refused', async (_, spoil, words) => {
  const result = await resultFileFor(writeUobFile(heading, payments)).text();
  expect(() => readResultFile(spoil(result))).toThrow(words);
});

test('a result reads the same with more spaces at the ends of its lines, or with none', async () => {
  const result = await resultFileFor(writeUobFile(heading, payments)).text();
  for (const end of ['  \r\n', '\n'])
    expect(readResultFile(result.replace(/\r\n/g, end))).toEqual(readResultFile(result));
  expect(readResultFile(result.replace(/ +\r\n/g, '\r\n'))).toEqual(readResultFile(result));
});
