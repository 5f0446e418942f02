import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';
import { casesApi } from '@precinct/shared-api/cases';
import { webhooksApi } from '@precinct/shared-api/notifications';
import { attachmentsApi, filesApi, releasesApi, settingsApi } from '@precinct/shared-api/platform';
import { authApi } from '@precinct/shared-api/session';
import { type RawBuilder, sql } from 'kysely';
import { SMTPServer } from 'smtp-server';
import { loadDemoIntoEmptyStore } from '../demo/load-demo';
import { DEMO_PASSWORD } from '../demo/people';
import { modules, openPrecinct } from '../open-precinct';
import type { SystemContext } from '../platform';
import type { Engine } from '../platform/db/engine';
import { openEngine } from '../platform/db/open-engine';
import { servePortal } from '../platform/http/serve-portal';
import { type JobQueue, openJobQueue } from '../platform/jobs/job-queue';
import { queueMail } from '../platform/mail/queue-mail';
import {
  addCase,
  addOrder,
  addUser,
  eventually,
  NOW,
  photo,
  refusal,
  statusesOf,
  usePrecinct,
} from '../testing';
import { publish, versionFor, writeDist } from '../testing/builds';
import { configOf, createStore, removeStore, type Store } from '../testing/stores';
import { onPostgres, useReplica } from '../testing/use-replica';

const endpoint = process.env.TEST_S3_ENDPOINT;

onPostgres('two replicas', () => {
  const one = usePrecinct({ s3: endpoint ? { bucket: 'replicas', region: 'us-east-1', endpoint } : null });
  const other = useReplica(one);
  const both = [one, other];
  const inTurn = (count: number) => Array.from({ length: count }, (_, n) => both[n % 2]!);
  const admin = one.as('admin');

  beforeAll(async () => {
    writeDist(one, 'shell', { 'index.html': '<p>Portal' });
    await servePortal(other.precinct, null);
  });

  test('a session from one works on the other, is renewed there, and ends on both', async () => {
    const { access_token } = await one.visitor().call(authApi.login, {
      email: 'officer@precinct.test',
      password: DEMO_PASSWORD,
    });
    const statuses = () => statusesOf(both.map((api) => api.visitor(access_token).send(casesApi.list)));
    expect(await statuses()).toEqual([200, 200]);
    await one.visitor(access_token).call(authApi.logout);
    expect(await statuses()).toEqual([401, 401]);

    const { cookies } = await one.signIn('officer');
    const renewed = await other.visitor().call(authApi.refresh, {}, { cookies });
    await one.visitor(renewed.access_token).call(casesApi.list);
  });

  test('wrong passwords count towards one limit', async () => {
    const guess = { email: (await addUser(one)).email, password: 'wrong' };
    expect(await statusesOf(inTurn(12).map((api) => api.visitor().send(authApi.login, guess)))).toEqual([
      ...Array(10).fill(422),
      ...[429, 429],
    ]);
  });

  test('a setting from one holds on the other at once, and an account locks on both', async () => {
    const { email } = await addUser(one);
    const rules = await other.as('admin').call(settingsApi.password);
    await admin.call(settingsApi.savePassword, { ...rules, lockout_attempts: 2 });
    for (const api of both) await api.visitor().fail(authApi.login, { email, password: 'wrong' });
    for (const api of both)
      expect(await api.visitor().fail(authApi.login, { email, password: DEMO_PASSWORD })).toEqual(
        refusal(429, 'locked this account'),
      );
  });

  test('the other serves a release, a preview and a rollback at once, with their files and policy', async () => {
    const versions = () => Promise.all(['officer', 'finance'].map((who) => versionFor(other, 'mfe-a', who)));
    await publish(one, 'mfe-a', '1.0.0');
    expect(await versions()).toEqual(['1.0.0', '1.0.0']);
    await publish(one, 'mfe-a', '2.0.0', {}, ['officer@precinct.test']);
    expect(await versions()).toEqual(['2.0.0', '1.0.0']);
    expect((await other.precinct.http.inject('/remotes/mfe-a/2.0.0/page.js')).body).toBe('// page of 2.0.0');
    await admin.call(releasesApi.activate, { remote: 'mfe-a' });
    expect(await versions()).toEqual(['2.0.0', '2.0.0']);
    await admin.call(releasesApi.rollBack, { remote: 'mfe-a' });
    expect(await versions()).toEqual(['1.0.0', '1.0.0']);

    const policy = async () => (await other.precinct.http.inject('/')).headers['content-security-policy'];
    expect(await policy()).toContain("script-src 'self';");
    await admin.call(releasesApi.saveSettings, { origins: ['http://127.0.0.1:4529'] });
    expect(await policy()).toContain("script-src 'self' http://127.0.0.1:4529;");
  });

  test('a file sent to both with one Idempotency-Key is attached once, and both serve it', async () => {
    const upload = {
      attachable_type: 'cases',
      attachable_id: (await addCase(one)).id,
      photos: [photo('a.png')],
    };
    const headers = { 'idempotency-key': 'once' };
    const [first, second] = await Promise.all(
      both.map((api) => api.as('admin').call(attachmentsApi.addPhotos, upload, { headers })),
    );
    expect(second).toEqual(first);
    for (const api of both)
      expect(String(await api.as('admin').download(filesApi.download, first))).toContain('a.png');
  });

  describe('with their workers', () => {
    const [mails, hooks]: [string[], string[]] = [[], []];
    const smtp = new SMTPServer({
      disabledCommands: ['STARTTLS', 'AUTH'],
      disableReverseLookup: true,
      onData: (stream, { envelope }, done) =>
        void text(stream).then(() => done(void mails.push(envelope.rcptTo[0]!.address))),
    });
    const receiver = createServer((request, response) => {
      hooks.push(String(request.headers['webhook-id']));
      response.writeHead(204, { connection: 'close' }).end();
    });
    const jobsOf = async (names: string[]) =>
      (await sql`select name, state from pgboss.job where name = any(${names}) order by name`.execute(one.db))
        .rows;

    beforeAll(async () => {
      await once(smtp.listen(0, '127.0.0.1'), 'listening');
      await once(receiver.listen(0, '127.0.0.1'), 'listening');
      await admin.call(webhooksApi.create, {
        name: 'Orders',
        url: `http://127.0.0.1:${(receiver.address() as AddressInfo).port}`,
        events: ['order_issued'],
      });
      for (const api of inTurn(10)) await addOrder(api);
      const { port } = smtp.server.address() as AddressInfo;
      await admin.call(settingsApi.saveMail, {
        host: '127.0.0.1',
        port,
        security: 'none',
        from: 'a@precinct.test',
      });
      for (const [n, api] of inTurn(10).entries())
        await queueMail(api.precinct.newContext(), {
          to: `${n}@queued.test`,
          subject: 'Hello',
          body: 'Hello',
        });
      await Promise.all(both.map(({ precinct }) => precinct.startWorkers()));
    });
    afterAll(async () => {
      await new Promise<void>((closed) => smtp.close(closed));
      await once(receiver.close(), 'close');
    });

    test('each waiting mail and webhook goes out once', async () => {
      await eventually(async () =>
        expect(await jobsOf(['deliver-mail', 'deliver-webhook'])).not.toContainEqual(
          expect.objectContaining({ state: expect.not.stringMatching('completed') }),
        ),
      );
      expect(mails.filter((to) => to.endsWith('@queued.test')).sort()).toEqual(
        inTurn(10).map((_, n) => `${n}@queued.test`),
      );
      expect([hooks.length, new Set(hooks).size]).toEqual([10, 10]);
    });

    test('a task that catches up at the start runs once', async () => {
      const tasks = modules.flatMap(({ jobs = [] }) => jobs).filter(({ runsAtStart }) => runsAtStart);
      await eventually(async () => {
        const { rows } = await sql`select name, state from pgboss.job where singleton_key = 'start'`.execute(
          one.db,
        );
        expect(rows).toHaveLength(tasks.length);
        for (const { name } of tasks) expect(rows).toContainEqual({ name, state: 'completed' });
      });
    });
  });
});

onPostgres('two replicas on an empty database', () => {
  let store: Store;
  beforeEach(async () => void (store = await createStore()));
  afterEach(() => removeStore(store));

  test('migrate together, and load one demo', async () => {
    const replicas = await Promise.all([1, 2].map(() => openPrecinct(configOf(store), () => new Date(NOW))));
    try {
      const loaded = await Promise.all(
        replicas.map(({ newContext }) => loadDemoIntoEmptyStore(newContext())),
      );
      expect(loaded.sort()).toEqual([false, true]);
    } finally {
      await Promise.all(replicas.map(({ close }) => close()));
    }
  }, 180_000);

  test('run a scheduled task once, though both find it due', async () => {
    const engines = await Promise.all([1, 2].map(() => openEngine(configOf(store), console.error)));
    const { db } = engines[0]!;
    const task = { name: 'task', cron: '* * * * *', run: jest.fn(() => Promise.resolve()) };
    const open = (engine: Engine) => openJobQueue(engine, [task], console.error);
    const start = (queue: JobQueue) => queue.startWorkers(() => ({}) as SystemContext);
    const count = async (query: RawBuilder<unknown>) => (await query.execute(db)).rows.length;
    const looked = () =>
      eventually(async () =>
        expect(await count(sql`select from pgboss.version where cron_on is not null`)).toBe(1),
      );

    const earlier = await open(engines[0]!);
    await looked();
    await start(earlier);
    await earlier.stop();
    // A queue looks at the schedule when it opens, unless another has in the last half minute.
    const queues: JobQueue[] = [];
    try {
      for (const engine of engines) {
        await sql`update pgboss.version set cron_on = null`.execute(db);
        queues.push(await open(engine));
        await looked();
      }
      await eventually(async () =>
        expect(await count(sql`select from pgboss.job where name = 'task'`)).not.toBe(0),
      );
      await Promise.all(queues.map(start));
      await eventually(async () => {
        expect(await count(sql`select from pgboss.job where state <> 'completed'`)).toBe(0);
        // The two may have looked on either side of a minute's end.
        const minutes = sql`select distinct date_trunc('minute', created_on) from pgboss.job where singleton_key = 'task'`;
        expect(task.run).toHaveBeenCalledTimes(await count(minutes));
      });
    } finally {
      await Promise.all(queues.map(({ stop }) => stop()));
      await Promise.all(engines.map(({ close }) => close()));
    }
  });
});
