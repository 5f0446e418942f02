import { CompiledQuery } from 'kysely';
import PgBoss from 'pg-boss';
import type { SystemContext } from '../context';
import type { Engine } from '../db/engine';

export interface Job<Data extends object = object> {
  name: string;
  /** In UTC. However many servers there are, one runs it. */
  cron?: string;
  /** Also when the server starts, to catch up after downtime. */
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
  const boss = new PgBoss({ db: { executeSql: engine.executeSql } });
  boss.on('error', onError);
  // Two servers that create the same queue at once deadlock.
  await engine.inTurn(async () => {
    await boss.start();
    for (const { name } of jobs) await boss.createQueue(name);
  });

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
      for (const job of jobs) {
        if (job.cron) await boss.schedule(job.name, job.cron);
        if (job.runsAtStart) await boss.send(job.name, {});
        await boss.work<never>(job.name, { pollingIntervalSeconds: job.cron ? 60 : 1 }, async (batch) => {
          for (const { data } of batch) await job.run(newContext(), data);
        });
      }
    },
    stop: () => boss.stop({ timeout: 10_000 }),
  };
}
