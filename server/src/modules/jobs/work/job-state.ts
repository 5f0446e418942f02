import { wallClock } from '@precinct/shared-api';
import type { ContractSettings, RateFlag } from '@precinct/shared-api/contracts';
import {
  doneJobStatuses,
  type JobDetail,
  type JobMove,
  jobMoves,
  type JobStatus,
} from '@precinct/shared-api/jobs';
import { type Selectable, sql } from 'kysely';
import {
  type Actor,
  type Context,
  isStaff,
  notFound,
  type Stored,
  type Tables,
  whyNotAllowed,
  withIds,
} from '../../../platform';
import { missingEntries } from '../../checklists';
import { jobScope, whyNotOnJob } from '../job-list';

type Rules = Omit<Selectable<Tables['job_rules']>, 'id' | 'fingerprint'>;
type Settings = Pick<
  ContractSettings,
  `${'job' | 'checklist' | 'issue'}_editable_statuses` | 'geo_fence_metres'
>;

/** A job with all that its rules depend on. */
export interface JobState extends Stored<'jobs'>, Rules, Settings {
  lft: string;
  time_zone: string;
  today: string;
  missing_entries: number;
  missing_pre_conditions: number;
  signature_count: number;
}

/** Those of them that the actor may see. With `lock`, they stay as they are read until the transaction ends. */
export async function jobStates(ctx: Context, ids: number[], { lock = false } = {}): Promise<JobState[]> {
  const inScope = sql<boolean>`${withIds(ids, 'jobs.id')} and ${jobScope(ctx.actor)}`;
  if (lock)
    await sql`select count(*) from (select from jobs where ${inScope} order by id for no key update) held`.execute(
      ctx.db,
    );
  const jobs = await ctx.db
    .selectFrom('jobs')
    .innerJoin('job_rules as rules', 'rules.id', 'jobs.job_rule_id')
    .innerJoin('properties', 'properties.id', 'jobs.property_id')
    .innerJoin('contracts', 'contracts.id', 'jobs.contract_id')
    .innerJoin('contract_settings as settings', 'settings.contract_id', 'jobs.contract_id')
    .selectAll('jobs')
    .select([
      'lft',
      'time_zone',
      'job_editable_statuses',
      'checklist_editable_statuses',
      'issue_editable_statuses',
      'geo_fence_metres',
    ])
    .select([
      'sor_item_id',
      'service_category_id',
      'instructions',
      'flags',
      'preset_actions',
      'checklist_id',
      'pre_condition_id',
    ])
    .select(['geo_fencing_applicable_states', 'number_of_required_signature'])
    .select([
      missingEntries('jobs', 'rules.checklist_id').as('missing_entries'),
      missingEntries('jobs', 'rules.pre_condition_id').as('missing_pre_conditions'),
      sql<number>`(
        select count(distinct lower(description)) from remarks where work_item_type = 'jobs' and work_item_id = jobs.id and remark_type = 'Signature'
      )`.as('signature_count'),
    ])
    .where(inScope)
    .orderBy('jobs.id')
    .execute();
  const todays = new Map(
    [...new Set(jobs.map(({ time_zone }) => time_zone))].map((zone) => [zone, wallClock(ctx.now, zone).date]),
  );
  return jobs.map((job) => ({ ...job, today: todays.get(job.time_zone) ?? '' }));
}

export async function jobState(ctx: Context, id: number, options?: { lock: boolean }): Promise<JobState> {
  return (await jobStates(ctx, [id], options))[0] ?? notFound('job');
}

export const has = ({ flags }: Pick<JobState, 'flags'>, flag: RateFlag): boolean => flags.includes(flag);

/** A job is due on its date, even if the sweep has not reached it yet. */
export const statusToday = ({ job_status, due_from, today }: JobState): JobStatus =>
  job_status === 'Planned' && due_from <= today ? 'Due' : job_status;

export const movesFrom = (job: JobState): JobMove[] =>
  jobMoves.filter(({ from }) => from.includes(statusToday(job)));

export function whyNotMove(
  actor: Actor,
  job: JobState,
  { to, label, openToSupplier }: JobMove,
): string | undefined {
  if (!isStaff(actor) && !openToSupplier) return `"${label}" is for the estate's staff`;
  if (to === 'End' && !has(job, 'is_allow_job_end'))
    return "This job's rate does not let work end before the job is completed";
  return (
    whyNotOnJob(actor, 'update', job) ??
    (to === 'Verified' ? whyNotAllowed(actor, 'job_list:allow_verify_job', job) : undefined)
  );
}

export function whyNotIn(
  statuses: readonly JobStatus[],
  status: JobStatus,
  what: string,
): string | undefined {
  return statuses.includes(status)
    ? undefined
    : `On this contract, ${what} cannot change while the job is ${status}`;
}

/** Why the actor cannot change each part of a job. */
export function locksOf(actor: Actor, job: JobState): JobDetail['locks'] {
  const { job_status: status, endorsed_at } = job;
  const unauthorized = whyNotOnJob(actor, 'update', job);
  const isDone = doneJobStatuses.includes(status);
  const finished = isDone ? whyNotAllowed(actor, 'job_list:allow_edit_completed_job', job) : undefined;
  const checklist = unauthorized ?? whyNotIn(job.checklist_editable_statuses, status, 'the checklists');
  const endorsed =
    endorsed_at === null ? undefined : 'The checklists are endorsed, so they can no longer change';
  const unendorsable = status === 'Completed' ? undefined : 'Only a Completed job is endorsed';
  return {
    job: unauthorized ?? whyNotIn(job.job_editable_statuses, status, "a job's details") ?? finished ?? null,
    checklist: checklist ?? endorsed ?? finished ?? null,
    follow_ups:
      checklist ??
      (has(job, 'is_allow_editing_of_follow_up_after_job_completion') ? undefined : finished) ??
      null,
    issues: unauthorized ?? whyNotIn(job.issue_editable_statuses, status, 'issues') ?? null,
    endorse: whyNotAllowed(actor, 'job_list:allow_endorse_job', job) ?? unendorsable ?? null,
  };
}
