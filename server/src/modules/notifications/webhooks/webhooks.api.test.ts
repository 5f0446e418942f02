import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';
import { webhooksApi } from '@precinct/shared-api/notifications';
import { sql } from 'kysely';
import { Webhook as Verifier } from 'standardwebhooks';
import { addOrder, eventually, refusal, tablesHolding, usePrecinct } from '../../../testing';

const api = usePrecinct();
const admin = api.as('admin');

const received: { headers: Record<string, string>; body: string }[] = [];
let status = 204;
const receiver = createServer(async (request, response) => {
  received.push({ headers: request.headers as Record<string, string>, body: await text(request) });
  response.writeHead(status, { connection: 'close', location: '/elsewhere' }).end();
});

const addWebhook = (name: string, contract_id?: number) =>
  admin.call(webhooksApi.create, {
    name,
    contract_id,
    url: `http://127.0.0.1:${(receiver.address() as AddressInfo).port}`,
    events: ['order_issued'],
  });

/** As the specification's own library would sign it. Its check of the time goes by the real clock. */
const signatureBy = (secret: string, { headers, body }: (typeof received)[number]) =>
  new Verifier(secret).sign(
    headers['webhook-id']!,
    new Date(Number(headers['webhook-timestamp']) * 1000),
    body,
  );

beforeAll(async () => {
  await once(receiver.listen(0, '127.0.0.1'), 'listening');
  await api.precinct.startWorkers();
});
afterAll(() => once(receiver.close(), 'close'));

test("an event is signed, goes only to its contract's webhooks, and is tried again under the same id", async () => {
  const { secret, id } = await addWebhook('Harbourside', api.ids.contract.harbour);
  await addWebhook('Northgate', api.ids.contract.northgate);
  expect(await tablesHolding(api.db, secret)).toEqual([]);
  const deliveries = async () => (await admin.call(webhooksApi.deliveries)).items;

  status = 500;
  const order = await addOrder(api);
  await eventually(async () =>
    expect(await deliveries()).toMatchObject([
      { webhook_id: id, status: 'Queued', last_error: expect.stringContaining('500') },
    ]),
  );
  status = 204;
  await eventually(async () => {
    // The queue waits by the database's clock, which a test cannot move.
    await sql`update pgboss.job set start_after = now() where state = 'retry'`.execute(api.db);
    expect(await deliveries()).toMatchObject([{ status: 'Sent' }]);
  });

  const last = received.at(-1)!;
  expect(new Set(received.map(({ headers }) => headers['webhook-id'])).size).toBe(1);
  expect(last.headers['webhook-signature']).toBe(signatureBy(secret, last));
  expect(JSON.parse(last.body)).toMatchObject({
    type: 'order_issued',
    data: { record_ids: [order.id], order_number: order.order_number },
  });
});

test('a ping uses the newest secret, and follows no redirect', async () => {
  const hook = await addWebhook('Pinged');
  const { secret } = await admin.call(webhooksApi.newSecret, hook);
  await admin.call(webhooksApi.test, hook);
  expect(received.at(-1)!.headers['webhook-signature']).toBe(signatureBy(secret, received.at(-1)!));
  status = 307;
  expect(await admin.fail(webhooksApi.test, hook)).toEqual(refusal(422, '307'));
});
