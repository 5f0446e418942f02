import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';
import { eventTriggers, smsApi, templatesApi } from '@precinct/shared-api/notifications';
import { settingsApi } from '@precinct/shared-api/platform';
import { sql } from 'kysely';
import { type ParsedMail, simpleParser } from 'mailparser';
import { SMTPServer } from 'smtp-server';
import { addOrder, addUser, eventually, refusal, tablesHolding, usePrecinct } from '../../testing';

const api = usePrecinct();
const admin = api.as('admin');
const KEY = 'Bearer sms-key-4711';

const mails: { envelope: string[]; mail: ParsedMail }[] = [];
const smtp = new SMTPServer({
  disabledCommands: ['STARTTLS'],
  authOptional: true,
  disableReverseLookup: true,
  async onData(stream, { envelope }, done) {
    mails.push({ envelope: envelope.rcptTo.map(({ address }) => address), mail: await simpleParser(stream) });
    done();
  },
});

const posts: { authorization?: string; body: string }[] = [];
let isDown = false;
const standIn = createServer(async (request, response) => {
  const body = await text(request);
  if (!isDown) posts.push({ authorization: request.headers.authorization, body });
  response.writeHead(isDown ? 503 : 200, { connection: 'close' }).end();
});

const gateway = () =>
  ({
    url: `http://127.0.0.1:${(standIn.address() as AddressInfo).port}/sms`,
    format: 'json',
    to_field: 'number',
    text_field: 'words',
  }) as const;

const onIssue = () => ({
  contract_id: api.ids.contract.harbour,
  event_trigger_id: eventTriggers.order_issued.id,
  title: 'Issued',
  content: '{{ order_number }} 已发出',
});

const latestText = async () => (await admin.call(smsApi.list)).items[0];

beforeAll(async () => {
  await new Promise<void>((listening) => smtp.listen(0, '127.0.0.1', listening));
  await new Promise<void>((listening) => standIn.listen(0, '127.0.0.1', listening));
  await api.precinct.startWorkers();
});

afterAll(async () => {
  await new Promise<void>((closed) => smtp.close(closed));
  await new Promise((closed) => standIn.close(closed));
});

test("a delivered mail has the template's attachments, and hides its Bcc", async () => {
  const { port } = smtp.server.address() as AddressInfo;
  await admin.call(settingsApi.saveMail, {
    host: '127.0.0.1',
    port,
    security: 'none',
    from: 'portal@precinct.test',
  });
  await admin.call(templatesApi.create, {
    ...onIssue(),
    medium: 'Email',
    recipients: [
      { address: 'to@precinct.test' },
      { line: 'cc', address: 'cc@precinct.test' },
      { line: 'bcc', address: 'hidden@precinct.test' },
    ],
    files: [new File(['Wear a helmet'], 'site rules.txt')],
  });
  const { order_number } = await addOrder(api);
  await eventually(async () => expect(mails).toHaveLength(1));

  const { envelope, mail } = mails[0]!;
  expect(envelope).toEqual(['to@precinct.test', 'cc@precinct.test', 'hidden@precinct.test']);
  expect(mail.text?.trim()).toBe(`${order_number} 已发出`);
  expect(mail.attachments.map(({ filename, content }) => [filename, String(content)])).toEqual([
    ['site rules.txt', 'Wear a helmet'],
  ]);
  expect(JSON.stringify(mail.headerLines)).not.toContain('hidden@');
});

describe('text messages', () => {
  test('are kept without a gateway, and with one reach each number once', async () => {
    const { roleId } = await addUser(api, { phone: '+65 9123 4567' });
    const recipients = [{ role_id: roleId }, { address: '+6591234567' }, { address: '6123 0000' }];
    await admin.call(templatesApi.create, { ...onIssue(), medium: 'SMS', recipients });
    await addOrder(api);
    expect(await latestText()).toMatchObject({ status: 'Kept' });
    expect(await admin.fail(smsApi.test, { phone: '61230000' })).toEqual(refusal(422, "gateway's address"));

    await admin.call(smsApi.saveGateway, { ...gateway(), authorization: KEY });
    const words = `${(await addOrder(api)).order_number} 已发出`;
    await eventually(async () => {
      const { items } = await admin.call(smsApi.list);
      expect(items.map(({ status }) => status)).toEqual(['Sent', 'Sent', 'Kept', 'Kept']);
    });
    // Messages queued in one transaction leave in any order.
    expect(posts).toHaveLength(2);
    expect(posts.map(({ authorization, body }) => [authorization, JSON.parse(body)])).toEqual(
      expect.arrayContaining([
        [KEY, { number: '+6591234567', words }],
        [KEY, { number: '61230000', words }],
      ]),
    );
  });

  test('are tried again after a failure', async () => {
    await admin.call(smsApi.saveGateway, {
      ...gateway(),
      format: 'form',
      sender_field: 'from',
      sender: 'Estate',
    });
    posts.length = 0;
    isDown = true;
    await admin.call(smsApi.test, { phone: '+65 8000 0000' });
    await eventually(async () =>
      expect(await latestText()).toMatchObject({
        status: 'Queued',
        attempts: 1,
        last_error: expect.stringContaining('503'),
      }),
    );

    isDown = false;
    await eventually(async () => {
      // The queue waits by the database's clock, which a test cannot move.
      await sql`update pgboss.job set start_after = now() where state = 'retry'`.execute(api.db);
      expect(await latestText()).toMatchObject({ status: 'Sent', attempts: 2, last_error: null });
    });
    expect(posts.map(({ body }) => Object.fromEntries(new URLSearchParams(body)))).toMatchObject([
      { number: '+6580000000', from: 'Estate' },
    ]);
  });

  test("the gateway's key is in no answer and no table, and is not kept for another host", async () => {
    expect(await admin.call(smsApi.saveGateway, { ...gateway(), authorization: KEY })).not.toHaveProperty(
      'authorization',
    );
    expect(await tablesHolding(api.db, KEY)).toEqual([]);
    expect((await admin.call(smsApi.saveGateway, gateway())).has_authorization).toBe(true);
    const url = gateway().url.replace('127.0.0.1', 'localhost');
    expect((await admin.call(smsApi.saveGateway, { ...gateway(), url })).has_authorization).toBe(false);
  });
});
