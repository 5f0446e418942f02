import { periodsAround } from './periods';

test('periods run over the ends of months and years', () => {
  expect(periodsAround('2028-01-02')).toEqual({
    Today: ['2028-01-02', '2028-01-02'],
    'This week': ['2027-12-27', '2028-01-02'],
    'Next week': ['2028-01-03', '2028-01-09'],
    'Last month': ['2027-12-01', '2027-12-31'],
    'This month': ['2028-01-01', '2028-01-31'],
    'Next month': ['2028-02-01', '2028-02-29'],
    'This quarter': ['2028-01-01', '2028-03-31'],
    'This year': ['2028-01-01', '2028-12-31'],
  });
  expect(periodsAround('2026-12-31')['This quarter']).toEqual(['2026-10-01', '2026-12-31']);
});
