import { appendFileSync, mkdirSync, readFileSync, utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { batchesApi, sftpSourcesApi } from '@precinct/shared-api/suppliers';
import { HOUR, MINUTE } from '../../../platform';
import { addApprovedRequest, dorjCsv, refusal, tablesHolding, unique, usePrecinct } from '../../../testing';
import { onPostgres, useReplica } from '../../../testing/use-replica';
import { collectBatches } from './collect-batches';

const api = usePrecinct();
const [supplier, manager] = [api.as('supplier'), api.as('manager')];
const {
  TEST_SFTP_HOME: home = '',
  TEST_SFTP_PORT,
  TEST_SFTP_USER = '',
  TEST_SFTP_HOST_KEY = '',
} = process.env;
const private_key = readFileSync(join(home, 'user_key'), 'utf8');
const collect = () => supplier.call(sftpSourcesApi.collect, {});
let folder: string;

async function setUp(changes = {}) {
  await api.db.deleteFrom('sftp_sources').execute();
  folder = unique('brightline');
  mkdirSync(join(home, 'files', folder, 'dorj'), { recursive: true });
  return manager.call(sftpSourcesApi.create, {
    ...{ contract_id: api.ids.contract.lifts, supplier_id: api.ids.company.brightline, folder, private_key },
    ...{
      host: '127.0.0.1',
      port: Number(TEST_SFTP_PORT),
      username: TEST_SFTP_USER,
      host_key: TEST_SFTP_HOST_KEY,
    },
    ...changes,
  });
}

/** Writes to a file on the server, as if that long ago. */
function put(name: string, text: string, age: number, write = writeFileSync) {
  const path = join(home, 'files', folder, 'dorj', name);
  write(path, text);
  const changed = new Date(api.clock.now.getTime() - age);
  utimesSync(path, changed, changed);
}

const newDorj = async () =>
  dorjCsv([unique('DJ'), (await addApprovedRequest(api)).order_number, 'LE-001', '1']);

test('a finished file is collected once, and one that is still being written is left for later', async () => {
  await setUp();
  const [finished, growing] = [await newDorj(), await newDorj()];
  put('monday.csv', finished, HOUR);
  put('tuesday.csv', growing.slice(0, -12), 0);
  put('wednesday.csv.part', await newDorj(), HOUR);

  const first = await collect();
  expect(first).toMatchObject({ batch_ids: [expect.any(Number)], left_for_later: 2, problems: [] });
  expect(await supplier.call(batchesApi.header, { id: first.batch_ids[0]! })).toMatchObject({
    ...{
      file_name: 'monday.csv',
      submission_mode: 'SFTP',
      submitted_by: null,
      status: 'Validated',
      taken_count: 1,
    },
  });

  api.clock.advance(5 * MINUTE);
  put('tuesday.csv', growing.slice(-12), 0, appendFileSync);
  expect(await collect()).toMatchObject({ batch_ids: [], left_for_later: 2 });

  api.clock.advance(5 * MINUTE);
  put('monday-again.csv', finished, HOUR);
  await collectBatches.run(api.precinct.newContext(), {});
  expect((await supplier.call(batchesApi.log, { limit: 3 })).items).toMatchObject([
    { file_name: 'tuesday.csv', outcome: 'Taken' },
    { file_name: 'monday-again.csv', outcome: 'Repeated' },
    { file_name: 'monday.csv', outcome: 'Taken' },
  ]);
  expect(await collect()).toMatchObject({ batch_ids: [], passed_over: 0 });
});

test('a file is collected from a server whose clock is ahead, once it has stayed as it is', async () => {
  await setUp();
  put('ahead.csv', await newDorj(), -HOUR);
  expect(await collect()).toMatchObject({ left_for_later: 1 });
  api.clock.advance(3 * MINUTE);
  expect((await collect()).batch_ids).toHaveLength(1);
});

test('a server with another host key is told nothing, and the problem shows', async () => {
  const source = await setUp({ host_key: `SHA256:${'A'.repeat(43)}` });
  put('monday.csv', await newDorj(), HOUR);
  const signIns = () => readFileSync(join(home, 'sshd.log'), 'utf8').match(/publickey for/g)?.length;
  const before = signIns();
  expect(await collect()).toMatchObject({
    batch_ids: [],
    problems: [expect.stringContaining(`host key is ${TEST_SFTP_HOST_KEY}`)],
  });
  expect(signIns()).toBe(before);
  expect((await manager.call(sftpSourcesApi.get, source)).collect_error).toContain(
    'not the one that is saved',
  );
});

test('a test signs in and names the folders, or says what is wrong', async () => {
  expect((await manager.call(sftpSourcesApi.test, await setUp())).message).toMatch(/from: dorj$/);
  expect(await manager.fail(sftpSourcesApi.test, await setUp({ folder: 'nowhere' }))).toEqual(
    refusal(422, 'has no folder nowhere'),
  );
});

test('a wrong password and a missing folder are named', async () => {
  await setUp({ private_key: null, password: 'wrong' });
  expect((await collect()).problems).toEqual([expect.stringContaining('authentication methods failed')]);
  await setUp({ folder: 'nowhere' });
  expect((await collect()).problems).toEqual([expect.stringContaining('has no folder nowhere')]);
});

test('its key is stored encrypted, and goes to no other server', async () => {
  const source = await setUp();
  expect(await tablesHolding(api.db, private_key.split('\n')[2]!)).toEqual([]);
  expect(await manager.fail(sftpSourcesApi.update, { ...source, username: 'other' })).toEqual(
    refusal(422, 'again for this server'),
  );
});

onPostgres('two replicas', () => {
  const replica = useReplica(api);

  test('that collect at once make one batch of each file', async () => {
    await setUp();
    const names = ['first.csv', 'second.csv', 'third.csv'];
    for (const name of names) put(name, await newDorj(), HOUR);
    await Promise.all([api, replica].map(({ precinct }) => collectBatches.run(precinct.newContext(), {})));
    const batches = api.db.selectFrom('batches').select(['file_name', 'taken_count']);
    expect(await batches.where('file_name', 'in', names).orderBy('file_name').execute()).toEqual(
      names.map((file_name) => ({ file_name, taken_count: 1 })),
    );
  });
});
