import { balanceOf } from './journal-lines';

test('the sums are exact, and what is not yet an amount counts as nothing', () => {
  const lines = [{ debit: '0.10' }, { debit: '0.20' }, { debit: 'ten' }, { credit: '0.35' }, {}];
  expect(balanceOf(lines)).toEqual({ debit: '0.30', credit: '0.35', difference: '-0.05' });
});
