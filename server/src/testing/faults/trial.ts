import assert from 'node:assert/strict';
import { cpSync, mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { freePort } from '@precinct/tooling/testing';
import { openPrecinct } from '../../open-precinct';
import type { SystemContext } from '../../platform';
import { readConfig } from '../../platform/config';
import { type DemoIds, readDemoIds } from '../demo-ids';
import type { Outcome } from './caller';
import { Cluster } from '../cluster';
import { type Random, seeded } from './seeded';
import { runCommand, ServerProcess, type StoreSettings } from './server-process';
import { SmallDisk } from './small-disk';
import { type Baseline, readBaseline, storeFaults } from './store-faults';
import { Workload } from './workload';

interface Demo {
  dataDir: string;
  backup: string;
  ids: DemoIds;
  baseline: Baseline;
}

async function inspect<Result>(store: StoreSettings, read: (ctx: SystemContext) => Promise<Result>) {
  const precinct = await openPrecinct(readConfig({ ...store }));
  return read(precinct.newContext()).finally(() => precinct.close());
}

/** Once, on the embedded engine. PostgreSQL gets it by its backup. */
export async function loadDemo(folder: string): Promise<Demo> {
  const [store, backup] = [{ DATA_DIR: join(folder, 'demo') }, join(folder, 'demo.zip')];
  const server = new ServerProcess(store, await freePort(), join(folder, 'demo.log'));
  try {
    await server.start('demo');
    runCommand(store, 'backup', backup);
  } finally {
    await server.end('SIGTERM');
  }
  return inspect(store, async ({ db }) => ({
    dataDir: store.DATA_DIR,
    backup,
    ids: await readDemoIds(db),
    baseline: await readBaseline(db),
  }));
}

/** One scenario's copy of the demo, with its servers and its writers. */
export class Trial {
  readonly servers: ServerProcess[] = [];
  /** For the moments of the faults. The writers have their own, since they draw in no fixed order. */
  readonly random: Random;
  workload!: Workload;
  private store!: StoreSettings;
  private readonly undo: (() => unknown)[] = [];

  constructor(
    private readonly demo: Demo,
    private readonly folder: string,
    private readonly seed: string,
  ) {
    mkdirSync(folder);
    this.random = seeded(seed);
  }

  mountDisk() {
    const disk = new SmallDisk(join(this.folder, 'disk'));
    this.undo.push(() => disk.unmount());
    return disk;
  }

  useEmbedded(parent = this.folder) {
    this.store = { DATA_DIR: join(parent, 'data') };
    cpSync(this.demo.dataDir, this.store.DATA_DIR, { recursive: true });
  }

  async usePostgres({ databaseIn = this.folder, filesIn = this.folder } = {}) {
    const cluster = new Cluster(join(databaseIn, 'cluster'), join(this.folder, 'postgres'), await freePort());
    this.undo.push(async () => (await cluster.isRunning()) && cluster.stop('immediate'));
    await cluster.create();
    this.store = { DATA_DIR: join(filesIn, 'data'), DATABASE_URL: cluster.url };
    runCommand(this.store, 'restore', this.demo.backup);
    return cluster;
  }

  async startWork(replicas = 1) {
    for (let n = 1; n <= replicas; n += 1) {
      const server = new ServerProcess(this.store, await freePort(), join(this.folder, `server-${n}.log`));
      this.servers.push(server);
      this.undo.push(() => server.end('SIGKILL'));
      await server.start();
    }
    const urls = this.servers.map(({ url }) => url);
    this.workload = new Workload(urls, this.demo.ids, seeded(`${this.seed} writers`));
    this.undo.push(() => this.workload.abandon());
    await this.workload.start();
    await this.workload.untilAnswered(30);
  }

  /** Ends the work and examines the store. Calls may have failed only in the ways given. Answers the figures. */
  async conclude(...expected: Outcome[]) {
    const { workload } = this;
    await workload.untilJobsRun();
    await workload.finish();
    for (const server of this.servers) assert.equal(await server.end('SIGTERM'), 0, 'A server ended badly');

    const { outcomes, messages } = workload.caller;
    const faults = await inspect(this.store, (ctx) => storeFaults(ctx, this.demo.baseline, workload));
    for (const [outcome, count] of outcomes)
      if (![200, ...expected].includes(outcome)) faults.push(`${count} calls ended in: ${outcome}`);
    assert.deepEqual(faults, []);

    const tables = workload.acknowledged.map(({ table }) => table);
    const records = [...new Set(tables)].map(
      (name) => `${tables.filter((one) => one === name).length} ${name}`,
    );
    return [
      `Calls: ${[...outcomes].map(([outcome, count]) => `${count} × ${outcome}`).join(', ')}`,
      ...[...messages].flatMap(([status, texts]) => [...texts].map((words) => `${status}: ${words}`)),
      `Found whole: ${records.join(', ')}`,
    ];
  }

  async clearUp() {
    for (let step; (step = this.undo.pop());) await step();
  }
}
