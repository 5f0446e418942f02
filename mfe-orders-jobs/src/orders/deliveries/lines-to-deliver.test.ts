import type { OrderLine } from '@precinct/shared-api/orders';
import { linesToDeliver } from './lines-to-deliver';

const lines = [
  { id: 1, job_id: null, quantity: '0.300', qty_delivered: '0.175' },
  { id: 2, job_id: null, quantity: '2.000', qty_delivered: '2.000' },
  { id: 3, job_id: 7, quantity: '1.000', qty_delivered: '0.000' },
] as OrderLine[];

const remaining = (has_logged_deliveries: boolean) =>
  linesToDeliver({ lines, has_logged_deliveries }).map((line) => [line.id, line.remaining]);

test('what remains is exact, and leaves out full lines and jobs', () => {
  expect(remaining(true)).toEqual([[1, '0.125']]);
});

test('the first delivery order starts from the ordered quantities', () => {
  expect(remaining(false)).toEqual([
    [1, '0.3'],
    [2, '2'],
  ]);
});
