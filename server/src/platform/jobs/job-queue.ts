import { setTimeout } from 'node:timers/promises';
import { CompiledQuery, sql } from 'kysely';
import PgBoss from 'pg-boss';
import type { SystemContext } from '../context';
import type { Engine } from '../db/engine';
import { patientSql } from './patient-sql';

const STOP_WITHIN_MS = 10_000;
const AT_START = 'start';

export interface Job<Data extends object = object> {
  name: string;
  /** In UTC. However many servers there are, one runs it. */
  cron?: string;
  /** Also when the server starts, to catch up after downtime. Servers that start within a minute share one run. */
  runsAtStart?: boolean;
  /** How often a failure is tried again, at growing intervals from about a minute. */
  retries?: number;
  run: (ctx: SystemContext, data: Data) => Promise<void>;
}

export interface JobQueue {
  /** Goes through the caller's transaction, so the job exists only if its cause does. */
  enqueue: <Data extends object>(
    ctx: SystemContext,
    job: Pick<Job<Data>, 'name' | 'retries'> & Partial<Job<Data>>,
    data: Data,
  ) => Promise<void>;
  startWorkers: (newContext: () => SystemContext) => Promise<void>;
  stop: () => Promise<void>;
}

export async function openJobQueue(
  engine: Engine,
  jobs: Job<never>[],
  onError: (error: Error) => void,
): Promise<JobQueue> {
  const patient = patientSql(engine);
  const boss = new PgBoss({ db: { executeSql: patient.executeSql } });
  boss.on('error', onError);
  // Two servers that create the same queue at once deadlock.
  await engine.inTurn(async () => {
    await boss.start();
    for (const { name } of jobs) await boss.createQueue(name);
  });
  patient.begin();

  async function runAtStart(name: string): Promise<void> {
    const { rows } = await sql`
      select from pgboss.job where name = ${name} and singleton_key = ${AT_START} and created_on > now() - interval '1 minute'
    `.execute(engine.db);
    if (rows.length === 0) await boss.send(name, {}, { singletonKey: AT_START });
  }

  return {
    async enqueue({ db }, { name, retries = 0 }, data) {
      await boss.send(name, data, {
        db: { executeSql: (text, values) => db.executeQuery(CompiledQuery.raw(text, values)) },
        retryLimit: retries,
        retryDelay: 30,
        retryBackoff: true,
      });
    },
    async startWorkers(newContext) {
      await engine.inTurn(async () => {
        for (const { name, runsAtStart } of jobs) if (runsAtStart) await runAtStart(name);
      });
      for (const job of jobs) {
        if (job.cron) await boss.schedule(job.name, job.cron);
        const options = { pollingIntervalSeconds: job.cron ? 60 : 1 };
        const worker: string = await boss.work<never>(job.name, options, async (batch) => {
          for (const { data } of batch) await job.run(newContext(), data);
          // On to the next at once, or a backlog would shrink by only one for each poll.
          boss.notifyWorker(worker);
        });
      }
    },
    async stop() {
      // During an outage the queue would wait for the database.
      const deadline = setTimeout(STOP_WITHIN_MS + 2000, undefined, { ref: false });
      await Promise.race([boss.stop({ timeout: STOP_WITHIN_MS }), deadline]);
      patient.end();
    },
  };
}
