import { type BulkResult, formatDate } from '@precinct/shared-api';
import { type JobSelection, unstartedJobStatuses } from '@precinct/shared-api/jobs';
import { sql } from 'kysely';
import { type Context, logActivities, updateAll, withIds } from '../../../platform';
import { idsOf, type JobAction, onJobs, outcome, statusIn, whyNotPlanned } from '../job-list';
import { todayOfJob, unstartedStatus } from './job-conditions';

const MOVABLE = [...unstartedJobStatuses, 'Expired'] as const;

/** To a date, or by a number of days. The job keeps its occurrence, so generating again does not bring it back. */
export function rescheduling(ctx: Context, to: string | number, remark: string | null): JobAction {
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
        .select(['id', 'planned_date', sql<string>`${date}`.as('to')])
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
      await logActivities(
        ctx,
        'jobs',
        moves.map(({ id, planned_date, to }) => ({
          id,
          action: `Rescheduled from ${formatDate(planned_date)} to ${formatDate(to)}`,
          remark,
        })),
      );
      return outcome(jobs, ids, 'Its new date would be in the past');
    },
  };
}

export function rescheduleJobs(
  ctx: Context,
  selection: JobSelection,
  to: string | number,
  remark: string | null,
): Promise<BulkResult> {
  return onJobs(ctx, selection, rescheduling(ctx, to, remark));
}
