import { execFile } from 'node:child_process';
import { setTimeout as sleep } from 'node:timers/promises';
import { promisify } from 'node:util';
import { casesApi } from '@precinct/shared-api/cases';
import { contractLookups, equipmentApi } from '@precinct/shared-api/contracts';
import { jobsApi } from '@precinct/shared-api/jobs';
import type { Portal } from '../launch-portal';
import { Caller } from './caller';
import { type Measurement, millisecondsFor, p95, timed } from './measurement';

const IMPORTED = 100_000;

/** Does something five times a second while the work lasts. */
async function alongside<Result>(work: Promise<Result>, step: () => Promise<unknown>): Promise<Result> {
  const ended = work.then(() => true);
  while (!(await Promise.race([ended, sleep(200, false)]))) await step();
  return work;
}

async function megabytesOf(pid: number | undefined): Promise<number> {
  return Number((await promisify(execFile)('ps', ['-o', 'rss=', '-p', String(pid)])).stdout) / 1024;
}

/** A colleague opens the case list again and again meanwhile. */
async function withOthersServed(url: string, work: Promise<Measurement>): Promise<Measurement[]> {
  const colleague = await Caller.signIn(url, 'officer-2');
  const waits: number[] = [];
  const whole = await alongside(work, async () =>
    waits.push(await millisecondsFor(() => colleague.call(casesApi.list, {}))),
  );
  return [
    whole,
    p95("  a colleague's list meanwhile", waits, 500),
    { name: '  and its longest wait', value: Math.max(...waits), limit: 2_000, unit: 'ms' },
  ];
}

export async function measureExport(portal: Portal): Promise<Measurement[]> {
  const admin = await Caller.signIn(portal.url, 'admin');
  const { total } = await admin.call(jobsApi.list, { limit: 1 });
  const exporting = timed(`Export ${total.toLocaleString('en')} jobs`, 60, async () => {
    let lines = 0;
    for await (const chunk of ((await admin.send(jobsApi.export, {})).body ??
      []) as AsyncIterable<Uint8Array>)
      for (let at = chunk.indexOf(10); at >= 0; at = chunk.indexOf(10, at + 1)) lines += 1;
    if (lines !== total + 1) throw new Error(`The export has ${lines} lines`);
  });
  const sizes: number[] = [];
  const times = await alongside(withOthersServed(portal.url, exporting), async () =>
    sizes.push(await megabytesOf(portal.pid())),
  );
  return [
    ...times,
    { name: "  the server's memory, at most", value: Math.max(...sizes), limit: 400, unit: 'MB' },
  ];
}

/** Equipment, into a contract's existing blocks. */
export async function measureImport(url: string, rows = IMPORTED): Promise<Measurement[]> {
  const admin = await Caller.signIn(url, 'admin');
  const contract_id = (await admin.call(contractLookups.contracts, { search: 'TOWN-0' })).items[0]?.id ?? 0;
  const { items } = await admin.call(equipmentApi.list, { contract_id, limit: 1_000 });
  const lines = Array.from(
    { length: rows },
    (_, at) => `NEW-${at},Pump ${at},Transfer pump,${items[at % items.length]?.root_path},S-${at},2020-01-15`,
  );
  const file_import = new File(
    [['Tag,Name,Type,Location,Serial no.,Installed', ...lines].join('\n')],
    'assets.csv',
  );
  const importing = timed(`Import ${rows.toLocaleString('en')} assets`, 45, async () => {
    const { created } = await admin.call(equipmentApi.import.run, { contract_id, file_import });
    if (created !== rows || admin.progressLines < 10)
      throw new Error(`${created} rows were imported, with ${admin.progressLines} reports of progress`);
  });
  return withOthersServed(url, importing);
}
