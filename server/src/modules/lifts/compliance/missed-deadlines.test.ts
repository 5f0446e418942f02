import { deadlineAfter, missedDeadline } from './missed-deadlines';

const monthly = (date: string) => deadlineAfter('service', date, 1);
const yearly = (date: string) => deadlineAfter('annual_test', date, 12);

test.each([
  [
    'within its month',
    monthly,
    [{ date: '2026-03-03' }, { date: '2026-04-30', from: '2026-04-20' }],
    undefined,
  ],
  [
    'into the next month',
    monthly,
    [{ date: '2026-03-03' }, { date: '2026-05-01', from: '2026-04-20' }],
    '2026-04-30',
  ],
  [
    'with another in that month',
    monthly,
    [{ date: '2026-03-03' }, { date: '2026-04-28' }, { date: '2026-05-01', from: '2026-04-20' }],
    undefined,
  ],
  [
    'earlier, which empties its month',
    monthly,
    [{ date: '2026-04-16' }, { date: '2026-04-30', from: '2026-05-16' }, { date: '2026-06-16' }],
    '2026-05-31',
  ],
  [
    'after a deadline that has passed',
    monthly,
    [{ date: '2026-01-10' }, { date: '2026-05-01', from: '2026-04-20' }],
    undefined,
  ],
  [
    'further past a deadline',
    yearly,
    [{ date: '2025-09-29' }, { date: '2026-10-20', from: '2026-10-01' }],
    '2026-09-29',
  ],
  [
    'less far past a deadline',
    yearly,
    [{ date: '2025-09-29' }, { date: '2026-10-01', from: '2026-10-20' }],
    undefined,
  ],
])('a job that is moved %s', (_name, deadlineOf, occasions, missed) => {
  expect(missedDeadline(occasions, deadlineOf, '2026-04-15')).toBe(missed);
});
