import assert from 'node:assert/strict';
import { setTimeout } from 'node:timers/promises';
import type { SmallDisk } from './small-disk';
import type { Trial } from './trial';
import { until } from './until';

/** Throws if the product fails it, and otherwise answers its figures. */
type Scenario = (trial: Trial, options: { kills: number }) => Promise<string[]>;

const RESTARTS = 6;
const MB = 2 ** 20;

/** With none, the next write fails. With less than a segment of the write-ahead log, that log may be the first to. */
const ROOM_LEFT = [0, 0.5 * MB, 12 * MB, 0];

const seconds = (milliseconds: number[]) => `${(Math.max(...milliseconds) / 1000).toFixed(1)} s`;

async function killRepeatedly(trial: Trial, kills: number) {
  await trial.startWork();
  const { workload, random } = trial;
  const server = trial.servers[0]!;
  const starts: number[] = [];
  for (let kill = 1; kill <= kills; kill += 1) {
    await workload.untilAnswered(6);
    await setTimeout(random(1000));
    await server.end('SIGKILL');
    if (kill % 10 === 0) {
      // Once more, while it starts and recovers.
      server.launch();
      await setTimeout((Math.min(...starts) * (50 + random(50))) / 100);
      await server.end('SIGKILL');
    }
    starts.push(await server.start());
  }
  return [
    `${kills} kills under writes, and ${Math.floor(kills / 10)} more during a start. Slowest start: ${seconds(starts)}`,
    ...(await trial.conclude('cut off', 'no server')),
  ];
}

async function restartPostgres(trial: Trial) {
  const cluster = await trial.usePostgres();
  await trial.startWork(2);
  const { workload, servers, random } = trial;
  const statuses = (path: string) => Promise.all(servers.map((server) => server.statusOf(path)));
  const recoveries: number[] = [];
  for (let restart = 0; restart < RESTARTS; restart += 1) {
    await setTimeout(random(1000));
    await cluster.stop(restart % 2 === 0 ? 'fast' : 'immediate');
    await setTimeout(1000 + random(2000));
    assert.deepEqual(await statuses('/readyz'), [503, 503]);
    assert.deepEqual(await statuses('/healthz'), [200, 200]);
    await cluster.start();
    recoveries.push(...(await Promise.all(servers.map((server) => server.untilReady()))));
    await workload.untilJobsRun();
  }
  return [
    `${RESTARTS} restarts, fast and immediate in turn. Both replicas were ready within ${seconds(recoveries)}`,
    ...(await trial.conclude(503)),
  ];
}

async function fillRepeatedly(trial: Trial, disk: SmallDisk, afterwards?: () => Promise<unknown>) {
  await trial.startWork();
  const { workload } = trial;
  const refusals = () => workload.caller.count(500, 503, 507);
  for (const room of ROOM_LEFT) {
    const before = refusals();
    disk.fill(room);
    await workload.until('the disk is full', () => refusals() >= before + 60, 300);
    disk.makeRoom();
    await afterwards?.();
    await trial.servers[0]!.untilReady();
    await workload.untilJobsRun();
  }
  assert.ok(workload.caller.count(507) > 0, 'No answer said that the disk is full');
  return `Filled ${ROOM_LEFT.length} times, and the server was not restarted`;
}

export const scenarios: Record<string, Scenario> = {
  'kill-embedded': (trial, { kills }) => {
    trial.useEmbedded();
    return killRepeatedly(trial, kills);
  },
  'kill-postgres': async (trial, { kills }) => {
    await trial.usePostgres();
    return killRepeatedly(trial, kills);
  },
  'restart-postgres': restartPostgres,
  'full-embedded': async (trial) => {
    const disk = trial.mountDisk();
    trial.useEmbedded(disk.folder);
    return [await fillRepeatedly(trial, disk), ...(await trial.conclude(507))];
  },
  'full-postgres': async (trial) => {
    const disk = trial.mountDisk();
    const cluster = await trial.usePostgres({ databaseIn: disk.folder });
    // PostgreSQL shuts down when it cannot write its log, and its operator starts it again.
    let shutdowns = 0;
    const revive = () =>
      until('PostgreSQL is back', async () => {
        if (!(await cluster.isRunning())) await cluster.start().then(() => (shutdowns += 1));
        return (await trial.servers[0]!.statusOf('/readyz')) === 200;
      });
    return [
      await fillRepeatedly(trial, disk, revive),
      `Times that PostgreSQL shut itself down: ${shutdowns}`,
      ...(await trial.conclude(503, 507)),
    ];
  },
  'full-files': async (trial) => {
    const disk = trial.mountDisk();
    await trial.usePostgres({ filesIn: disk.folder });
    return [await fillRepeatedly(trial, disk), ...(await trial.conclude(507))];
  },
};
