import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { companiesApi, rolesApi, superUsersApi, usersApi } from '@precinct/shared-api/admin';
import { casesApi } from '@precinct/shared-api/cases';
import { contractsApi } from '@precinct/shared-api/contracts';
import { mailOutboxApi } from '@precinct/shared-api/platform';
import { authApi, sessionsApi } from '@precinct/shared-api/session';
import { sql } from 'kysely';
import { migrations } from '../migrations';
import { setUpLink } from '../modules/admin';
import { openPrecinct } from '../open-precinct';
import { dataTables } from '../platform/backup/manifest';
import { restoreBackup } from '../platform/backup/restore-backup';
import { writeBackup } from '../platform/backup/write-backup';
import { openFileStore } from '../platform/files/open-file-store';
import type { Platform } from '../platform/start-platform';
import { addCase, addUser, caseInput, contractInput, refusal, statusesOf, usePrecinct } from '../testing';
import { enrol } from '../testing/authenticator';
import { Client } from '../testing/client';
import { configOf, createStore, removeStore, type Store } from '../testing/stores';
import { restore } from './restore';
import { listenForTasks, runTask } from './tasks';

const api = usePrecinct();
const stores: Store[] = [];
const configNow = () => api.precinct.newContext().services.config;

async function newStore({ embedded = false } = {}) {
  const store = await createStore();
  stores.push(store);
  return configOf(embedded ? { dataDir: store.dataDir } : store);
}

async function contentsOf({ engine: { db }, newContext }: Platform) {
  const contents: Record<string, unknown> = {};
  for (const table of await dataTables(db))
    contents[table] = (
      await sql`select count(*), sum(hashtext((whole.*)::text)::int8)::text from ${sql.table(table)} whole`.execute(
        db,
      )
    ).rows;
  for (const { storage_key } of await db.selectFrom('attachments').select('storage_key').execute())
    contents[storage_key] = (await buffer(await newContext().services.files.read(storage_key))).toString(
      'base64',
    );
  return contents;
}

beforeAll(async () => {
  if (!configNow().databaseUrl) await listenForTasks(api.precinct);
});
afterAll(async () => {
  for (const store of stores) await removeStore(store);
});

describe('a backup', () => {
  const backup = () => join(configNow().dataDir, 'backup.zip');

  // On PostgreSQL this goes there and back, so the second half is an embedded store restored into PostgreSQL.
  test('of a running store restores into the other engine with the same rows and files, and work goes on there', async () => {
    await addCase(api, { feedback_detail: 'Odd text: "电梯", \\ (a,b)\n{NULL}\u2028' });
    await runTask(configNow(), 'backup', backup());
    const before = await contentsOf(api.precinct);
    let config = await newStore({ embedded: true });
    expect(await restore(config, backup())).toMatch(/^Restored \d{4,} rows and \d+ files/);
    const second = join(config.dataDir, 'second.zip');
    const embedded = await openPrecinct(config);
    await listenForTasks(embedded);
    await runTask(config, 'backup', second).finally(() => embedded.close());
    await restore((config = await newStore()), second);

    const restored = await openPrecinct(config, () => api.clock.now);
    try {
      expect(await contentsOf(restored)).toEqual({ ...before, settings: expect.anything() });
      const { access_token } = await new Client(() => restored.http).call(authApi.login, {
        email: 'admin@precinct.test',
        password: 'precinct-demo',
      });
      const admin = new Client(
        () => restored.http,
        () => access_token,
      );
      expect((await admin.call(casesApi.create, caseInput(api))).case_number).toBe(
        (await addCase(api)).case_number,
      );
      const [mail] = (await admin.call(mailOutboxApi.list)).items;
      expect((await admin.call(mailOutboxApi.get, mail!)).body).not.toBe('');
      await expect(sql`delete from audit_entries`.execute(restored.engine.db)).rejects.toThrow(
        'cannot be changed',
      );
    } finally {
      await restored.close();
    }
    await expect(restore(config, backup())).rejects.toThrow('not empty');
  }, 180_000);

  test('leaves out a lost file with a warning, and is refused if every file is lost', async () => {
    const ctx = api.precinct.newContext();
    const { files } = ctx.services;
    const { storage_key } = await api.db
      .selectFrom('attachments')
      .select('storage_key')
      .executeTakeFirstOrThrow();
    const content = await buffer(await files.read(storage_key));
    await files.remove(storage_key);
    const said = await runTask(configNow(), 'backup', `${backup()}.lacking`).finally(() =>
      files.put(content, storage_key),
    );
    expect(said).toMatch(new RegExp(`WARNING.*: ${storage_key}$`));

    const elsewhere = {
      ...ctx,
      services: { ...ctx.services, files: await openFileStore(await newStore({ embedded: true })) },
    };
    await expect(writeBackup(elsewhere, `${backup()}.none`)).rejects.toThrow('DATA_DIR and S3_BUCKET');
  });

  test('is refused if it would overwrite a file, is cut short, or is from a newer version', async () => {
    await expect(runTask(configNow(), 'backup', backup())).rejects.toThrow('exists already');
    const config = await newStore({ embedded: true });
    const short = join(config.dataDir, 'short.zip');
    writeFileSync(short, readFileSync(backup()).subarray(0, 100_000));
    await expect(restore(config, short)).rejects.toThrow('not a whole backup');
    await expect(
      restoreBackup(config, Object.fromEntries(Object.entries(migrations).slice(0, -1)), backup()),
    ).rejects.toThrow('newer Precinct');
    expect(existsSync(join(config.dataDir, 'db'))).toBe(false);
  });
});

test('recover lets a deactivated super user with a lost phone back in, and nobody else', async () => {
  const { id, email, client } = await addUser(api, { is_super: true });
  await enrol(api, client);
  await api.as('admin').call(usersApi.deactivate, { ids: [id] });
  await expect(runTask(configNow(), 'recover', 'officer@precinct.test')).rejects.toThrow(
    'These are: admin@precinct.test',
  );

  const token = (await runTask(configNow(), 'recover', email)).split('/').at(-1)!;
  await api.visitor().call(authApi.resetPassword, { token, password: 'back in again' });
  expect(
    (await (await api.signIn(email.split('@')[0]!, 'back in again')).call(superUsersApi.list)).total,
  ).toBe(2);
});

test('an empty store is set up once, by its link, and can then take a contract', async () => {
  const config = { ...(await newStore()), metricsToken: 'a-token-for-the-scraper', trustProxy: '127.0.0.1' };
  // Only PostgreSQL can have two servers, which then migrate at the same moment.
  const replicas = await Promise.all(
    (config.databaseUrl ? [1, 2] : [1]).map(() => openPrecinct({ ...config, secretKey: 'k'.repeat(32) })),
  );
  try {
    const { http } = replicas.at(-1)!;
    const visitor = new Client(() => http);
    const token = (await setUpLink(replicas[0]!.newContext()))!.split('/').at(-1)!;
    const first = {
      token,
      company: 'Acme',
      name: 'Ana',
      email: 'ana@acme.example',
      password: 'a long password',
    };
    expect(await visitor.fail(authApi.setUp, { ...first, token: `9${token}` })).toEqual(
      refusal(422, 'wrong'),
    );
    expect(await visitor.fail(authApi.setUp, { ...first, password: 'short' })).toEqual(
      refusal(422, 'at least 10'),
    );
    await visitor.call(authApi.checkSetUpLink, { token });
    expect(
      await statusesOf([visitor.send(authApi.setUp, first), visitor.send(authApi.setUp, first)]),
    ).toEqual([200, 422]);
    expect(await visitor.fail(authApi.checkSetUpLink, { token })).toEqual(refusal(422, 'set up already'));

    const { access_token } = await visitor.call(authApi.login, first, {
      headers: { 'x-forwarded-for': '6.6.6.6, 203.0.113.9' },
    });
    const ana = new Client(
      () => replicas[0]!.http,
      () => access_token,
    );
    expect((await ana.call(sessionsApi.list)).items).toMatchObject([{ ip: '203.0.113.9' }]);
    expect((await ana.call(rolesApi.list)).total).toBe(11);
    const client = await ana.call(companiesApi.create, { name: 'Council', is_client: true });
    expect((await ana.call(contractsApi.create, contractInput(api, { client_id: client.id }))).status).toBe(
      'Draft',
    );

    const ready = await http.inject({ url: '/readyz', headers: { 'x-request-id': 'Root=1-67891233-ab' } });
    expect([ready.statusCode, ready.headers['x-request-id']]).toEqual([200, 'Root=1-67891233-ab']);
    expect((await http.inject('/metrics')).statusCode).toBe(401);
    const { body } = await http.inject({
      url: '/metrics',
      headers: { authorization: `Bearer ${config.metricsToken}` },
    });
    expect(body).toContain(
      'precinct_http_request_duration_seconds_count{method="POST",route="/auth/set-up",status="200"} 1',
    );
  } finally {
    for (const replica of replicas) await replica.close();
  }
}, 120_000);
