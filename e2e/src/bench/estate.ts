import { execFile } from 'node:child_process';
import { chmodSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { Cluster } from '@precinct/server/cluster';
import { freePort } from '@precinct/tooling/testing';
import { ROOT } from '@precinct/tooling/workspace';
import { launchPortal, type Portal, type Settings } from '../launch-portal';

/** What the operator's page advises for a machine of 8 GB with solid-state disks. Commits sync to disk. */
const TUNING = {
  shared_buffers: '2GB',
  work_mem: '64MB',
  maintenance_work_mem: '512MB',
  max_wal_size: '8GB',
  random_page_cost: '1.1',
};

/** The server as the package ships it. */
export const BUNDLE = join(ROOT, 'dist/precinct.cjs');

export interface Estate {
  portal: Portal;
  /** Only on PostgreSQL. */
  database?: { url: string; log: string };
}

/** Serves the demo, with the generated estate at a scale above 0, while the work lasts. */
export async function withEstate<Result>(
  engine: 'postgres' | 'embedded',
  scale: number,
  work: (estate: Estate) => Promise<Result>,
): Promise<Result> {
  const folder = mkdtempSync(join(tmpdir(), 'precinct-bench-'));
  chmodSync(folder, 0o755);
  const [dataDir, logs] = [join(folder, 'data'), join(folder, 'logs')];
  const cluster =
    engine === 'postgres' ? new Cluster(join(folder, 'postgres'), logs, await freePort()) : undefined;
  // One user here calls faster than any person could.
  const settings: Settings = { CALLS_PER_MINUTE: '1000000', ...(cluster && { DATABASE_URL: cluster.url }) };
  let portal: Portal | undefined;
  try {
    await cluster?.create({ ...TUNING, log_line_prefix: '@@ ' });
    if (scale > 0) {
      const generator = ['--import', 'tsx', 'server/src/large-estate/main.ts', String(scale)];
      const env = { PATH: process.env.PATH, DATA_DIR: dataDir, ...settings };
      await promisify(execFile)(process.execPath, generator, { cwd: ROOT, env });
    }
    portal = await launchPortal(dataDir, settings, [BUNDLE]);
    return await work({ portal, database: cluster && { url: cluster.url, log: join(logs, 'log') } });
  } finally {
    await portal?.stop();
    if (await cluster?.isRunning()) await cluster?.stop('immediate');
    rmSync(folder, { recursive: true });
  }
}
