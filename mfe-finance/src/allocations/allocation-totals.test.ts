import { allocationTotals, type Drawn } from './allocation-totals';

const invoice: Drawn = { type: 'Invoice', available: '100.10' };
const damages: Drawn = { type: 'Damages', available: '250.00' };

test('a deduction with no amount takes only as much as fits', () => {
  expect(allocationTotals([invoice, damages])).toMatchObject({ Deductions: '-100.10', 'To pay': '0.00' });
});

test('typed amounts count as typed', () => {
  const lines = [
    { ...invoice, amount: '60.05' },
    { ...damages, amount: '20' },
  ];
  expect(allocationTotals(lines)).toMatchObject({ Deductions: '-20.00', 'To pay': '40.05' });
});

test('there is no total while an amount is mistyped', () => {
  expect(allocationTotals([{ ...invoice, amount: '6o' }])).toBeUndefined();
});
