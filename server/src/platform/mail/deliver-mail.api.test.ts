import { existsSync } from 'node:fs';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { settingsApi } from '@precinct/shared-api/platform';
import { authApi } from '@precinct/shared-api/session';
import { sql } from 'kysely';
import { SMTPServer } from 'smtp-server';
import { addUser, eventually, refusal, tablesHolding, usePrecinct } from '../../testing';
import { lastMailTo } from '../../testing/reset-mail';
import { inTransaction } from '../context';
import { loadSecrets } from '../settings/secrets';
import { deliverMail } from './deliver-mail';
import { queueMail } from './queue-mail';

const api = usePrecinct();
const admin = api.as('admin');
const PASSWORD = 'smtp-pass-4711';

const received: { to: string; message: string }[] = [];
const fullMailboxes = new Set<string>();
const smtp = new SMTPServer({
  disabledCommands: ['STARTTLS'],
  allowInsecureAuth: true,
  disableReverseLookup: true,
  onAuth: ({ password }, _session, done) =>
    password === PASSWORD ? done(null, { user: 'portal' }) : done(new Error('Wrong password')),
  onRcptTo: ({ address }, _session, done) =>
    done(fullMailboxes.has(address) ? new Error('Mailbox full') : undefined),
  async onData(stream, { envelope }, done) {
    received.push({ to: envelope.rcptTo[0]!.address, message: await text(stream) });
    done();
  },
});
const server = () =>
  ({
    host: '127.0.0.1',
    port: (smtp.server.address() as AddressInfo).port,
    security: 'none',
    username: 'portal',
    from: 'portal@precinct.test',
  }) as const;
const receivedBy = (address: string) => received.filter(({ to }) => to === address);
const mail = (to: string) => ({ to, subject: 'Hello', body: 'Hello' });
const outboxShows = (to: string, state: object) =>
  eventually(async () => expect(await lastMailTo(api, to)).toMatchObject(state));

beforeAll(async () => {
  await new Promise<void>((listening) => smtp.listen(0, '127.0.0.1', listening));
  await api.precinct.startWorkers();
});
beforeEach(() => admin.call(settingsApi.saveMail, { ...server(), password: PASSWORD }));
afterAll(() => new Promise<void>((closed) => smtp.close(closed)));

describe('the mail password', () => {
  test('is in no answer, and in no table in the clear', async () => {
    const saved = await admin.call(
      settingsApi.saveMail,
      { ...server(), password: PASSWORD },
      { headers: { 'idempotency-key': 'save' } },
    );
    expect(saved).toEqual({ ...server(), has_password: true });
    expect(await admin.call(settingsApi.mail)).toEqual(saved);
    expect(await tablesHolding(api.db, PASSWORD)).toEqual([]);
  });

  test('shows in the audit trail only as having changed', async () => {
    await admin.call(settingsApi.saveMail, { ...server(), password: 'another one' });
    const entry = await api.db
      .selectFrom('audit_entries')
      .select(['action', 'before', 'after'])
      .orderBy('id', 'desc')
      .executeTakeFirst();
    expect(entry).toEqual({
      action: 'update mail settings',
      before: { password: '(secret)' },
      after: { password: '(new secret)' },
    });
  });

  test('is kept when left blank, but never for another server', async () => {
    expect(await admin.call(settingsApi.saveMail, { ...server(), password: '' })).toMatchObject({
      has_password: true,
    });
    expect(await admin.fail(settingsApi.saveMail, { ...server(), host: 'localhost' })).toEqual(
      refusal(422, 'again', 'password'),
    );
  });

  test('cannot be opened with another key: the server refuses to start', async () => {
    const { config } = api.precinct.newContext().services;
    await expect(loadSecrets({ ...config, secretKey: 'k'.repeat(32) }, api.db)).rejects.toThrow(
      'encrypted with another key',
    );
    const dataDir = join(config.dataDir, 'elsewhere');
    await expect(loadSecrets({ ...config, secretKey: undefined, dataDir }, api.db)).rejects.toThrow(
      'encrypted with another key',
    );
    expect(existsSync(dataDir)).toBe(false);
  });
});

describe('delivery', () => {
  test('sends a reset link that works', async () => {
    const { email } = await addUser(api);
    await api.visitor().call(authApi.sendResetMail, { email });
    await outboxShows(email, { status: 'Sent', attempts: 1, last_error: null });

    expect(receivedBy(email)).toHaveLength(1);
    const message = receivedBy(email)[0]!.message.replaceAll('=\r\n', '');
    expect(message).toContain('From: portal@precinct.test');
    const token = /http:\/\/127\.0\.0\.1:4400\/#\/reset-password\/(\S+)/.exec(message)![1]!;
    expect(
      (await api.visitor().send(authApi.resetPassword, { token, password: 'a new password' })).statusCode,
    ).toBe(200);
  });

  test('records a failed attempt, and tries again', async () => {
    const to = 'busy@precinct.test';
    fullMailboxes.add(to);
    await queueMail(api.precinct.newContext(), mail(to));
    await outboxShows(to, {
      status: 'Queued',
      attempts: 1,
      last_error: expect.stringContaining('Mailbox full'),
    });

    fullMailboxes.delete(to);
    await eventually(async () => {
      // The queue waits by the database's clock, which a test cannot move.
      await sql`update pgboss.job set start_after = now() where state = 'retry'`.execute(api.db);
      expect(await lastMailTo(api, to)).toMatchObject({ status: 'Sent', attempts: 2, last_error: null });
    });
    expect(receivedBy(to)).toHaveLength(1);
  });

  test('gives up after seven attempts', async () => {
    const ctx = api.precinct.newContext();
    const recipient = 'gone@precinct.test';
    fullMailboxes.add(recipient);
    const row = {
      recipient,
      subject: 'Hello',
      body: ctx.services.secrets.encrypt('Hello'),
      created_at: ctx.now.toISOString(),
    };
    const queued = await api.db
      .insertInto('mail_outbox')
      .values({ ...row, status: 'Queued', attempts: 6 })
      .returning('id')
      .executeTakeFirstOrThrow();
    await expect(deliverMail.run(ctx, queued)).rejects.toThrow('Mailbox full');
    expect(await lastMailTo(api, recipient)).toMatchObject({ status: 'Failed', attempts: 7 });
  });

  test('never runs a job that was queued in a transaction that rolled back', async () => {
    const countJobs = async () =>
      (await sql`select id from pgboss.job where name = 'deliver-mail'`.execute(api.db)).rows.length;
    const before = await countJobs();
    const undone = inTransaction(api.precinct.newContext(), async (trx) => {
      await queueMail(trx, mail('undone@precinct.test'));
      throw new Error('Changed my mind');
    });
    await expect(undone).rejects.toThrow('Changed my mind');
    await queueMail(api.precinct.newContext(), mail('later@precinct.test'));
    await outboxShows('later@precinct.test', { status: 'Sent' });

    expect(await countJobs()).toBe(before + 1);
    expect(receivedBy('undone@precinct.test')).toEqual([]);
  });
});
