import { OutageError } from '../outage';
import { describeError } from './describe-error';

test.each([
  [{ code: 'ECONNREFUSED' }, 503, 'database cannot be reached'],
  [{ code: '57P01' }, 503, 'database cannot be reached'],
  [new Error('Connection terminated unexpectedly'), 503, 'database cannot be reached'],
  [new OutageError('file store', null), 503, 'file store cannot be reached'],
  [{ code: '53100' }, 507, 'out of disk space'],
  [{ code: 'EDQUOT' }, 507, 'out of disk space'],
  [new TypeError('x is not a function'), 500, 'Something went wrong'],
])('%p is answered with %i', (thrown, status, words) => {
  expect(describeError(thrown, {})).toEqual({ status, error: { message: expect.stringContaining(words) } });
});
