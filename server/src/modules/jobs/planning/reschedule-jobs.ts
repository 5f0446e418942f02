import { formatDate } from '@precinct/shared-api';
import { unstartedJobStatuses } from '@precinct/shared-api/jobs';
import { sql } from 'kysely';
import {
  type Context,
  defineEvent,
  groupBy,
  logActivities,
  updateAll,
  warnFirst,
  withIds,
} from '../../../platform';
import { idsOf, type JobAction, outcome, statusIn, whyNotPlanned } from '../job-list';
import { todayOfJob, unstartedStatus } from './job-conditions';

export interface AssetWarning {
  equipment_id: number;
  words: string;
}

/** After jobs have their new dates, and before that stands. A subscriber adds to the warnings. */
export const jobsRescheduled = defineEvent<{
  moves: { id: number; from: string }[];
  warnings: AssetWarning[];
}>();

const MOVABLE = [...unstartedJobStatuses, 'Expired'] as const;

/** To a date, or by a number of days. The job keeps its occurrence, so generating again does not bring it back. */
export function rescheduling(
  ctx: Context,
  to: string | number,
  { remark, confirmed }: { remark: string | null; confirmed?: boolean },
): JobAction {
  const date = typeof to === 'string' ? sql`${to}::text::date` : sql`(planned_date + ${to}::int)`;
  return {
    whyNot: (job) =>
      (MOVABLE as readonly string[]).includes(job.job_status)
        ? whyNotPlanned(ctx.actor, 'update', job)
        : `It is ${job.job_status}`,
    async run(jobs) {
      const isMovable = sql<boolean>`${withIds(idsOf(jobs))} and ${statusIn(MOVABLE)} and ${date} >= ${todayOfJob(ctx)}`;
      const moves = await ctx.db
        .selectFrom('jobs')
        .select(['id', 'equipment_id', 'planned_date', sql<string>`${date}`.as('to')])
        .where(isMovable)
        .orderBy('id')
        .forNoKeyUpdate()
        .execute();
      const ids = await updateAll(ctx, 'jobs', withIds(idsOf(moves)), {
        planned_date: date,
        job_status: unstartedStatus(ctx, sql`${date} - tolerance_days`),
        started_at: null,
        ended_at: null,
        grace_until: null,
      });
      const warnings: AssetWarning[] = [];
      await jobsRescheduled.publish(ctx, {
        moves: moves.map(({ id, planned_date }) => ({ id, from: planned_date })),
        warnings,
      });
      if (!confirmed) warnFirst(warnings.map(({ words }) => words));
      const warned = new Map(
        groupBy(warnings, ({ equipment_id }) => equipment_id).map((group) => [
          group[0].equipment_id,
          `Went ahead after a warning: ${group.map(({ words }) => words).join('. ')}`,
        ]),
      );
      await logActivities(
        ctx,
        'jobs',
        moves.map(({ id, equipment_id, planned_date, to }) => ({
          id,
          action: `Rescheduled from ${formatDate(planned_date)} to ${formatDate(to)}`,
          remark: [remark, warned.get(equipment_id ?? 0)].filter(Boolean).join('\n') || null,
        })),
      );
      return outcome(jobs, ids, 'Its new date would be in the past');
    },
  };
}
