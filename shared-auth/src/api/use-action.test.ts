import { attachmentsApi } from '@precinct/shared-api/platform';
import { act, renderHook } from '@testing-library/react';
import { refusal, server, signInAs, unreachable } from '../testing';
import { ApiFailure } from './api-failure';
import { queryClient } from './query-client';
import { configureApi } from './transport';
import { useAction } from './use-action';

const remove = attachmentsApi.delete;
const showFailure = jest.fn();

function action(failure?: string) {
  const { result } = renderHook(() => useAction(remove, { failure }));
  return () => act(() => result.current.run({ ids: [1] }));
}

beforeEach(() => {
  showFailure.mockClear();
  configureApi({ showFailure });
  signInAs();
});

test('the idempotency key is kept across a failed try, and replaced after a success', async () => {
  server.on(remove, unreachable, { total: 1 });
  const run = action();
  expect(await run()).toBeInstanceOf(ApiFailure);
  expect(await run()).toEqual({ total: 1 });
  await run();
  const [lost, again, next] = server.requests(remove).map(({ headers }) => headers['Idempotency-Key']);
  expect(again).toBe(lost);
  expect(next).not.toBe(lost);
});

test.each([
  [500, "Can't delete items!", [["Can't delete items!"]]],
  [409, undefined, [['From the server']]],
  [422, "Can't delete items!", [['From the server']]],
  [403, "Can't delete items!", []],
])('a %i with the wording %s shows %j', async (status, wording, shown) => {
  server.on(remove, refusal(status, 'From the server'));
  expect(await action(wording)()).toMatchObject({ status });
  expect(showFailure.mock.calls).toEqual(shown);
});

test('what was read before an action is stale after it', async () => {
  queryClient.setQueryData(['orders'], []);
  server.on(remove, { total: 1 });
  await action()();
  expect(queryClient.getQueryState(['orders'])?.isInvalidated).toBe(true);
});
