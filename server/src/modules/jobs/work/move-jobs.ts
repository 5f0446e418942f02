import { addDays, type BulkResult, formatCount, formatInstant, wallClock } from '@precinct/shared-api';
import type { JobMove, JobStatus } from '@precinct/shared-api/jobs';
import { sql } from 'kysely';
import {
  type Assignments,
  type Context,
  groupBy,
  logActivities,
  MINUTE,
  pastMoment,
  updateAll,
  withIds,
} from '../../../platform';
import { warnOfStopping } from '../../contracts';
import { draftIssueOrders } from '../issues/raise-issue';
import { idsOf } from '../job-list';
import { jobNotices } from '../job-notices';
import { deleteUntouched } from '../planning/delete-jobs';
import { unstartedStatus } from '../planning/job-conditions';
import { followJobs } from '../planning/job-orders';
import { checkFence, type Position } from './geo-fence';
import { has, type JobState, jobStates, movesFrom, whyNotMove } from './job-state';
import { renewJobs } from './renew-jobs';

export interface MoveInput {
  job_status: JobStatus;
  remark: string | null;
  at?: string | null;
  position?: Position;
  confirmed?: boolean;
  /** When a phone recorded it, which may have been without a signal. */
  madeAt?: Date;
}

interface Step {
  job: JobState;
  move: JobMove;
  time: string;
  action: string;
}

/** How long a job that is reopened or put back has before it can expire again. */
const GRACE_DAYS = 7;

const isReopening = ({ from }: JobMove): boolean => from.includes('Completed');

/** The moves that record work on site, as against decisions about it. */
export const isWork = (move: JobMove): boolean =>
  ['Started', 'End', 'Completed'].includes(move.to) && !isReopening(move);

function whyNotReady(job: JobState, move: JobMove): string | undefined {
  const entries = (count: number): string => formatCount(count, ['required entry', 'required entries']);
  if (!isWork(move)) return undefined;
  if (has(job, 'is_pre_condition_checklist_mandatory_complete') && job.missing_pre_conditions > 0)
    return `Finish the pre-condition checklist first: ${entries(job.missing_pre_conditions)} to go`;
  if (move.to !== 'Completed') return undefined;
  if (has(job, 'checklist_mandatory_complete') && job.missing_entries > 0)
    return `Finish the checklist first: ${entries(job.missing_entries)} to go`;
  const needed = job.number_of_required_signature;
  return job.signature_count < needed
    ? `This job needs ${formatCount(needed, ['signature', 'signatures'])}, and has ${job.signature_count}`
    : undefined;
}

/** The step, or why it cannot be taken. */
async function planStep(
  ctx: Context,
  job: JobState,
  { job_status: to, remark, at, position, madeAt }: MoveInput,
): Promise<Step | string> {
  const move = movesFrom(job).find((one) => one.to === to);
  if (!move)
    return job.job_status === to
      ? `It is already ${to}`
      : `A job that is ${job.job_status} cannot become ${to}`;
  const reason = whyNotMove(ctx.actor, job, move) ?? whyNotReady(job, move);
  if (reason) return reason;
  if (move.needsReason && !remark) return 'Give a reason';
  if (at && !(isWork(move) && has(job, 'is_allow_time_manual')))
    return "This job's rate does not let the time be entered by hand";
  const before = job.ended_at ?? job.started_at;
  const time = madeAt
    ? new Date(Math.max(madeAt.getTime(), Date.parse(before ?? job.created_at))).toISOString()
    : pastMoment(ctx, at ?? null, job.time_zone, 'at');
  const isSentLate = madeAt && ctx.now.getTime() - Date.parse(time) > MINUTE;
  const timing = at
    ? 'with the time entered by hand'
    : isSentLate && `on a phone at ${formatInstant(time, job.time_zone)}`;
  if (at && before && Date.parse(time) < Date.parse(before) - 60_000)
    return `That is before the work ${job.ended_at ? 'ended' : 'started'}`;

  const isFenced = isWork(move) && job.geo_fencing_applicable_states.includes(to);
  const fence = isFenced ? await checkFence(ctx, job, position, remark) : undefined;
  return (
    fence?.refusal ?? {
      job,
      move,
      time,
      action: [move.done, fence?.note, timing].filter(Boolean).join(', '),
    }
  );
}

function assignmentsFor(ctx: Context, { job, move, time }: Step): Assignments<'jobs'> {
  const grace_until = addDays(job.today, GRACE_DAYS);
  const undone = {
    ended_at: null,
    completed_at: null,
    completed_by: null,
    endorsed_at: null,
    endorsed_by: null,
    is_late: false,
    grace_until,
  };
  switch (move.to) {
    case 'Started':
      return isReopening(move) ? undone : { started_at: time };
    case 'End':
      return { ended_at: time };
    case 'Completed': {
      const workEnded = sql`(coalesce(ended_at, ${time}::timestamptz) at time zone ${job.time_zone})::date`;
      return { completed_at: time, completed_by: ctx.actor.id, is_late: sql`${workEnded} > due_by` };
    }
    case 'Verified':
      return { verified_at: time, verified_by: ctx.actor.id };
    case 'Planned':
      return { ...undone, started_at: null, job_status: unstartedStatus(ctx) };
    default:
      return {};
  }
}

/** Moves each job that its rules let move, with all that follows for its successor, issues and order. */
export async function moveJobs(
  ctx: Context,
  selected: { id: number; order_id: number | null }[],
  input: MoveInput,
): Promise<BulkResult> {
  // Orders before jobs, as an order's own actions lock them.
  const held = [...new Set(selected.flatMap(({ order_id }) => order_id ?? []))];
  await sql`select from orders where ${withIds(held)} order by id for no key update`.execute(ctx.db);
  const steps: Step[] = [];
  const skipped: BulkResult['skipped'] = [];
  for (const job of await jobStates(ctx, idsOf(selected), { lock: true })) {
    const step = await planStep(ctx, job, input);
    if (typeof step === 'string') skipped.push({ id: job.id, reason: step });
    else steps.push(step);
  }

  const starting = steps.filter(({ move }) => move.to === 'Started' && isWork(move));
  await warnOfStopping(
    ctx,
    starting.map(({ job }) => job.equipment_id),
    input.confirmed ?? false,
  );
  for (const group of groupBy(steps, ({ job, move }) => [move.label, job.time_zone]))
    await updateAll(ctx, 'jobs', withIds(group.map(({ job }) => job.id)), {
      job_status: group[0].move.to,
      ...assignmentsFor(ctx, group[0]),
    });
  await logActivities(
    ctx,
    'jobs',
    steps.map(({ job, action }) => ({ id: job.id, action, remark: input.remark })),
  );

  const reopened = steps
    .filter(({ move }) => move.to === 'Started' && isReopening(move))
    .map(({ job }) => job);
  if (reopened.length > 0) await deleteUntouched(ctx, withIds(idsOf(reopened), 'previous_job_id'));
  if (input.job_status === 'Completed') {
    await renewJobs(
      ctx,
      steps.map(({ job, time }) => ({ ...job, done_on: wallClock(time, job.time_zone).date })),
    );
    await draftIssueOrders(
      ctx,
      steps.map(({ job }) => job),
    );
  }
  for (const orderId of new Set(steps.flatMap(({ job }) => job.order_id ?? [])))
    await followJobs(ctx, orderId, { hasReopened: reopened.some(({ order_id }) => order_id === orderId) });
  if (input.job_status === 'Completed')
    await jobNotices.send(ctx, 'job_completed', idsOf(steps.map(({ job }) => job)), input.remark);
  return { total: steps.length, skipped };
}
