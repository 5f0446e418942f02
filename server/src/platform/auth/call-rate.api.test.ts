import { casesApi } from '@precinct/shared-api/cases';
import { appTokensApi, filesApi } from '@precinct/shared-api/platform';
import { NOW, refusal, statusesOf, usePrecinct } from '../../testing';
import type { Client } from '../../testing/client';
import { onPostgres, useReplica } from '../../testing/use-replica';
import { MINUTE } from './tokens';

const LIMIT = 50;
const api = usePrecinct({ callsPerMinute: LIMIT });
const atOnce = (client: Client, length: number) =>
  statusesOf(Array.from({ length }, () => client.send(casesApi.list, { limit: 1 })));
const times = (count: number, status: number) => Array<number>(count).fill(status);

let minutes = 0;
beforeEach(() => api.clock.set(Date.parse(NOW) + (minutes += 2) * MINUTE + 45_000));

test('a user past the limit waits for the next minute, in every session, and holds up nobody else', async () => {
  expect(await atOnce(api.as('officer'), LIMIT + 2)).toEqual([...times(LIMIT, 200), 429, 429]);
  const answer = await api.as('officer').send(casesApi.list);
  expect(answer.headers['retry-after']).toBe('15');
  expect(answer.json().error.message).toBe('Make at most 50 calls a minute. Try again in 15 s');
  await api.as('helpdesk').call(casesApi.list);

  api.clock.advance(15_000);
  expect(await atOnce(api.as('officer'), LIMIT)).toEqual(times(LIMIT, 200));
});

test("a busy program does not use up its owner's calls", async () => {
  const admin = api.as('admin');
  const { token } = await admin.call(appTokensApi.create, {
    name: 'Report',
    contract_ids: [api.ids.contract.harbour],
    permissions: ['case_management:read'],
  });
  expect(await atOnce(api.visitor(token), LIMIT + 1)).toEqual([...times(LIMIT, 200), 429]);
  await admin.call(casesApi.list);
});

test('visitors are counted by their address', async () => {
  const from = (remoteAddress: string) =>
    api.visitor().fail(filesApi.signed, { ticket: 'x' }, { remoteAddress });
  for (let call = 0; call < LIMIT; call += 1) expect(await from('127.0.0.2')).not.toEqual(refusal(429));
  expect(await from('127.0.0.2')).toEqual(refusal(429, 'at most 50 calls'));
  expect(await from('127.0.0.3')).not.toEqual(refusal(429));
});

test('calls that are refused count too', async () => {
  expect(await atOnce(api.visitor('expired'), LIMIT + 1)).toEqual([...times(LIMIT, 401), 429]);
  expect(await atOnce(api.as('supplier'), LIMIT + 1)).toEqual([...times(LIMIT, 403), 429]);
});

test('an ordinary call writes no count', async () => {
  await api.db.deleteFrom('throttles').execute();
  await atOnce(api.as('officer'), LIMIT / 10 - 1);
  expect(await api.db.selectFrom('throttles').selectAll().execute()).toEqual([]);
});

onPostgres('two replicas', () => {
  const other = useReplica(api);

  test('share one limit', async () => {
    await atOnce(api.as('officer'), LIMIT);
    const second = other.as('officer');
    await atOnce(second, LIMIT / 10);
    expect(await second.fail(casesApi.list)).toEqual(refusal(429));
  });
});
