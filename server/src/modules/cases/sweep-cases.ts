import { formatInstant } from '@precinct/shared-api';
import { doneCaseStatuses } from '@precinct/shared-api/cases';
import { type SelectQueryBuilder, sql } from 'kysely';
import {
  type Condition,
  type Db,
  inTransaction,
  type Job,
  logActivity,
  type SystemContext,
  type Tables,
} from '../../platform';
import { caseNotices } from './case-notices';
import { changeCase } from './change-case';
import { lockCase, type LockedCase } from './lock-case';
import { remindTeam } from './nlt/nlt-flow';

/** Each case in a transaction of its own, if it is still due once it is locked. One that fails holds up no other. */
async function eachCase(
  system: SystemContext,
  isDue: Condition,
  act: (ctx: SystemContext, state: LockedCase) => Promise<unknown>,
): Promise<void> {
  const due = (db: Db): SelectQueryBuilder<Tables, 'cases', { id: number }> =>
    db.selectFrom('cases').select('id').where(isDue);
  for (const key of await due(system.db).orderBy('id').execute()) {
    await inTransaction(system, async (ctx) => {
      const state = await lockCase(ctx, key);
      if (await due(ctx.db).where('id', '=', key.id).executeTakeFirst()) await act(ctx, state);
    }).catch((error: unknown) =>
      system.services.log.error({ err: error, case: key.id }, 'A case could not be swept'),
    );
  }
}

async function flag(ctx: SystemContext, { id, due_at, time_zone }: LockedCase): Promise<void> {
  const isBreached = Date.parse(due_at ?? '') < ctx.now.getTime();
  // It leaves the version alone, so that nobody's open form is refused for it.
  await ctx.db
    .updateTable('cases')
    .set({ alert: isBreached ? 'Breached' : 'At risk' })
    .where('id', '=', id)
    .execute();
  const target = formatInstant(due_at, time_zone);
  await logActivity(ctx, 'cases', id, {
    action: isBreached ? `Missed its target of ${target}` : `At risk of missing its target of ${target}`,
    isInternal: true,
  });
  await caseNotices.send(ctx, isBreached ? 'case_breached' : 'case_at_risk', [id]);
}

/** Flags cases before and when they breach, sends NLT reminders, and closes what has stood as done for long enough. */
export const sweepCases: Job = {
  name: 'sweep-cases',
  cron: '* * * * *',
  runsAtStart: true,
  async run(system) {
    const now = sql`${system.now.toISOString()}::timestamptz`;
    await eachCase(
      system,
      sql<boolean>`warn_at <= ${now} and alert is distinct from 'Breached' and (alert is null or due_at < ${now})`,
      flag,
    );
    await eachCase(system, sql<boolean>`remind_at <= ${now}`, remindTeam);
    const hasStood = sql<boolean>`status = any(${doneCaseStatuses}) and parent_case_id is null and exists (
      select from case_settings where contract_id = cases.contract_id and completed_at + make_interval(days => auto_close_days) <= ${now}
    )`;
    await eachCase(system, hasStood, (ctx, state) =>
      changeCase(ctx, state, { status: 'Closed' }, { remark: 'Nobody objected in time' }),
    );
  },
};
