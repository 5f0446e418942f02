import { spawn } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { sql } from 'kysely';
import { eventually } from '../../testing/eventually';
import { OutageError } from '../outage';
import { openEmbedded } from './embedded-engine';
import type { Engine } from './engine';

// These tests are one story: a process writes, is killed, and this process takes its store over.

const dataDir = fs.mkdtempSync(join(tmpdir(), 'precinct-test-'));
const open = () => openEmbedded(dataDir, console.error);
let writer: ReturnType<typeof spawn>;
let acknowledged = 0;
let engine: Engine;

beforeAll(async () => {
  const script = join(__dirname, '../../testing/write-until-killed.ts');
  writer = spawn(process.execPath, ['--import', 'tsx', script, dataDir], {
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  await once(
    createInterface(writer.stdout!).on('line', (line) => (acknowledged = Number(line))),
    'line',
  );
});

afterAll(async () => {
  writer.kill('SIGKILL');
  await engine?.close();
  fs.rmSync(dataDir, { recursive: true, force: true });
});

test('a second process is refused, and told which one has the store', async () => {
  await expect(open()).rejects.toThrow(`Another Precinct (process ${writer.pid}) is using ${dataDir}`);
});

test('after kill -9 a restart takes over the lock, and finds every acknowledged write', async () => {
  await eventually(async () => expect(acknowledged).toBeGreaterThan(50));
  writer.kill('SIGKILL');
  await once(writer, 'close');

  engine = await open();
  const { rows } = await sql`select count(*) from counted where n <= ${acknowledged}`.execute(engine.db);
  expect(rows).toEqual([{ count: acknowledged }]);
  await expect(open()).rejects.toThrow(`process ${process.pid}`);
});

test('a commit syncs to disk before it returns', async () => {
  const fsync = jest.spyOn(fs, 'fsyncSync');
  await engine.db.transaction().execute(async (trx) => {
    await sql`insert into counted values (0)`.execute(trx);
    fsync.mockClear();
  });
  expect(fsync).toHaveBeenCalled();
  fsync.mockRestore();
});

test('a script that fails inside its own transaction leaves the connection clean', async () => {
  await expect(
    engine.executeSql('begin; insert into counted values (-1); select 1 / 0; commit;'),
  ).rejects.toThrow('division by zero');
  expect((await sql`select n from counted where n < 0`.execute(engine.db)).rows).toEqual([]);
});

test('a commit that cannot write its log fails, and the engine then recovers by itself', async () => {
  const write = jest.spyOn(fs, 'writeSync').mockImplementation(() => {
    throw Object.assign(new Error('No space left on device'), { code: 'ENOSPC' });
  });
  const failure = await sql`insert into counted values (-2)`
    .execute(engine.db)
    .catch((error: Error) => error);
  write.mockRestore();
  expect(failure).toBeInstanceOf(OutageError);
  expect((await sql`select n from counted where n <= 0`.execute(engine.db)).rows).toEqual([{ n: 0 }]);
});
