import { formatInstant, type OutputOf, type ParsedInputOf } from '@precinct/shared-api';
import {
  describeAction,
  FIELD_BACKDATE_HOURS,
  type FieldOutcome,
  type fieldWorkApi,
  type JobStatus,
  openJobStatuses,
} from '@precinct/shared-api/jobs';
import type { Generated } from 'kysely';
import {
  attachFiles,
  type Context,
  HOUR,
  lockRecord,
  logActivity,
  notFound,
  refuse,
  tryOrUndo,
} from '../../../platform';
import { whyNotOnJob } from '../job-list';
import { jobState, statusToday } from '../work/job-state';
import { applyAction, type FieldChange } from './apply-action';
import { fieldJobs } from './field-jobs';

declare module '../../../platform/db/tables' {
  interface Tables {
    field_changes: {
      user_id: number;
      key: string;
      received_at: string;
      outcome: FieldOutcome['outcome'] | null;
      reason: string | null;
      can_overwrite: Generated<boolean>;
    };
  }
}

type Input = ParsedInputOf<typeof fieldWorkApi.send>;

/** The answer that someone else gave meanwhile, if it is neither what the phone saw nor what it sends. */
async function otherAnswer({ db }: Context, { job, action }: FieldChange): Promise<string | undefined> {
  if (action.kind !== 'answer') return undefined;
  const stored = await db
    .selectFrom('checklist_answers')
    .innerJoin('users', 'users.id', 'answered_by')
    .select(['value', 'users.name'])
    .where((where) => where.and({ work_item_type: 'jobs', work_item_id: job.id, entry_id: action.entry_id }))
    .executeTakeFirst();
  if ([action.seen_value, action.value].includes(stored?.value ?? null)) return undefined;
  return stored
    ? `${stored.name} answered "${stored.value}" meanwhile`
    : 'Someone cleared the answer meanwhile';
}

async function attempt(ctx: Context, change: FieldChange, seen: JobStatus): Promise<FieldOutcome> {
  const status = statusToday(change.job);
  const overtaken = status === seen ? undefined : `The job became ${status} meanwhile`;
  // What the office has finished stays as it is, even for someone who is allowed to edit a finished job.
  if (overtaken && !openJobStatuses.includes(status))
    return { outcome: 'Conflict', reason: overtaken, can_overwrite: false };
  const other = await otherAnswer(ctx, change);
  if (other) return { outcome: 'Conflict', reason: other, can_overwrite: true };
  const reason = await tryOrUndo(ctx, () => applyAction(ctx, change));
  if (reason === undefined) return { outcome: 'Saved', reason: null, can_overwrite: false };
  return { outcome: overtaken ? 'Conflict' : 'Refused', reason, can_overwrite: false };
}

/** What was not applied is not lost: the job's timeline has its words, and its attachments the pictures. */
async function keepAside(
  ctx: Context,
  { job, action, photos, at }: FieldChange,
  reason: string | null,
): Promise<void> {
  const [phoneJob] = await fieldJobs(ctx, [job.id]);
  const what = describeAction(action, phoneJob?.entries ?? []);
  await logActivity(ctx, 'jobs', job.id, {
    action: `Not applied, from a phone at ${formatInstant(at.toISOString(), job.time_zone)}`,
    remark: `${what}\n${reason}`,
  });
  const title = `Not applied: ${what}`.slice(0, 200).toWellFormed();
  for (const file of photos)
    await tryOrUndo(ctx, () =>
      attachFiles(ctx, { attachable_type: 'jobs', attachable_id: job.id }, [{ file, title, type: 'Photo' }]),
    );
}

/** The key is stored in the change's own transaction, so a repeat waits for it and then gets its outcome. */
export async function receiveChange(ctx: Context, input: Input): Promise<OutputOf<typeof fieldWorkApi.send>> {
  const { db, actor, now } = ctx;
  const { key, job_id, action, photos } = input;
  const found = await jobState(ctx, job_id);
  const unauthorized = whyNotOnJob(actor, 'update', found);
  if (unauthorized) refuse(unauthorized);
  const stored = await db
    .insertInto('field_changes')
    .values({ user_id: actor.id, key, received_at: now.toISOString() })
    .onConflict((conflict) => conflict.columns(['user_id', 'key']).doUpdateSet({ key }))
    .returningAll()
    .executeTakeFirstOrThrow();
  let outcome = stored.outcome && { ...stored, outcome: stored.outcome };
  if (!outcome) {
    if (found.order_id) await lockRecord(ctx, 'orders', { id: found.order_id });
    const at = new Date(now.getTime() - Math.min(input.age_seconds * 1000, FIELD_BACKDATE_HOURS * HOUR));
    const change = { job: await jobState(ctx, job_id, { lock: true }), action, photos, at };
    const result = await attempt(ctx, change, input.seen_status);
    if (result.outcome !== 'Saved') await keepAside(ctx, change, result.reason);
    await db
      .updateTable('field_changes')
      .set(result)
      .where((where) => where.and({ user_id: actor.id, key }))
      .execute();
    outcome = { ...stored, ...result };
  }
  const [job = notFound('job')] = await fieldJobs(ctx, [job_id]);
  return { ...outcome, job };
}
