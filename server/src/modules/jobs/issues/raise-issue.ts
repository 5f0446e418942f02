import { formatNumber } from '@precinct/shared-api';
import { doneJobStatuses } from '@precinct/shared-api/jobs';
import { type Insertable, sql } from 'kysely';
import {
  type Context,
  deleteRecords,
  insertRecord,
  logActivity,
  nextNumber,
  requireContract,
  type Stored,
  type Tables,
  todayAt,
  withIds,
} from '../../../platform';
import type { SavedAnswer } from '../../checklists';
import { departmentAt, settingsOf, type SlaTargets, slaTargets } from '../../contracts';
import { draftOrder } from '../../orders';
import { idsOf } from '../job-list';
import { has, type JobState } from '../work/job-state';
import { issueNotices } from './issue-notices';

type Derived = 'issue_number' | 'status' | 'priority' | 'raised_by' | 'raised_at' | keyof SlaTargets;
type NewIssue = Omit<Insertable<Tables['issues']>, Derived> & { priority?: string | null };

export async function issueTargets(
  ctx: Context,
  {
    contract_id,
    service_category_id = null,
    priority = null,
  }: Pick<NewIssue, 'contract_id' | 'service_category_id' | 'priority'>,
  start: Date,
): Promise<SlaTargets & { priority: string }> {
  const [contract, settings] = [await requireContract(ctx, contract_id), await settingsOf(ctx, contract_id)];
  const timed = await slaTargets(ctx, {
    contract,
    settings,
    service_category_id,
    priority: [priority, 'priority'],
    start,
  });
  return { ...timed.targets, priority: timed.priority };
}

/** The caller has checked that the actor may change what it comes from. */
export async function raiseIssue(ctx: Context, values: NewIssue): Promise<Stored<'issues'>> {
  const issue = await insertRecord(ctx, 'issues', {
    ...values,
    ...(await issueTargets(ctx, values, ctx.now)),
    issue_number: await nextNumber(ctx, 'ISS', await todayAt(ctx, values.contract_id)),
    status: 'Open',
    raised_by: ctx.actor.id,
    raised_at: ctx.now.toISOString(),
  });
  await logActivity(ctx, 'issues', issue.id, { action: 'Raised' });
  await issueNotices.send(ctx, 'issue_raised', [issue.id]);
  return issue;
}

/** On completion, and not before, so that an answer which is put right leaves no order behind. An officer prices each draft. */
export async function draftIssueOrders(ctx: Context, jobs: JobState[]): Promise<void> {
  const eager = jobs.filter((job) => has(job, 'is_allow_auto_creating_cwo_from_jobs_issues'));
  const issues = await ctx.db
    .selectFrom('issues')
    .selectAll()
    .where(withIds(idsOf(eager), 'job_id'))
    .where(sql<boolean>`status = 'Open' and not exists (select from orders where issue_id = issues.id)`)
    .where(sql<boolean>`contract_id in (select id from contracts where status = 'Active')`)
    .orderBy('id')
    .execute();
  for (const {
    id,
    job_id,
    contract_id,
    property_id,
    equipment_id,
    service_category_id,
    priority,
    description,
  } of issues) {
    const job = eager.find((one) => one.id === job_id);
    if (!job?.supplier_id) continue;
    const order = await draftOrder(ctx, {
      contract_id,
      property_id,
      equipment_id,
      service_category_id,
      priority,
      description,
      order_type: 'Corrective',
      is_emergency: false,
      service_location: null,
      fee_month: null,
      supplier_contract_id: null,
      supplier_id: job.supplier_id,
      issue_id: id,
      order_issue_date: job.today,
      department_code: await departmentAt(ctx, job.lft),
    });
    await logActivity(ctx, 'orders', order.id, {
      action: `Drafted from an issue of ${job.job_number}`,
      isInternal: true,
    });
  }
}

export async function raiseJobIssue(
  ctx: Context,
  job: JobState,
  details: Pick<NewIssue, 'source' | 'description' | 'priority' | 'entry_id' | 'remark_id' | 'is_automatic'>,
): Promise<{ id: number }> {
  const { id: job_id, contract_id, property_id, equipment_id, supplier_id, service_category_id } = job;
  const issue = await raiseIssue(ctx, {
    ...details,
    job_id,
    contract_id,
    property_id,
    equipment_id,
    supplier_id,
    service_category_id,
  });
  await logActivity(ctx, 'jobs', job_id, {
    action: `${issue.issue_number} raised`,
    remark: issue.description,
  });
  if (doneJobStatuses.includes(job.job_status)) await draftIssueOrders(ctx, [job]);
  return issue;
}

function describeFailure({ entry: { label, unit, min_value, max_value }, value }: SavedAnswer): string {
  const limits = [
    min_value && `at least ${formatNumber(min_value)}`,
    max_value && `at most ${formatNumber(max_value)}`,
  ].filter(Boolean);
  return `${label}: ${[value, unit].filter(Boolean).join(' ')}${limits.length > 0 ? ` (should be ${limits.join(' and ')})` : ''}`;
}

/** A failing answer raises an issue. Changing the answer takes that back, if nobody has acted on it. */
export async function followAnswers(ctx: Context, job: JobState, answers: SavedAnswer[]): Promise<void> {
  const isUntouched = sql<boolean>`is_automatic and version = 1 and not exists (select from remarks where work_item_type = 'issues' and work_item_id = issues.id)`;
  const issues = await ctx.db
    .selectFrom('issues')
    .selectAll()
    .select(isUntouched.as('is_untouched'))
    .where('job_id', '=', job.id)
    .execute();
  for (const answer of answers) {
    const issue = issues.find(({ entry_id }) => entry_id === answer.entry.id);
    const description = answer.result === 'Fail' ? describeFailure(answer) : undefined;
    if (!issue && description)
      await raiseJobIssue(ctx, job, {
        source: 'Checklist',
        entry_id: answer.entry.id,
        description,
        is_automatic: true,
      });
    if (!issue?.is_untouched) continue;
    if (description)
      await ctx.db.updateTable('issues').set({ description }).where('id', '=', issue.id).execute();
    else if ((await deleteRecords(ctx, 'issues', [issue])).total > 0)
      await logActivity(ctx, 'jobs', job.id, {
        action: `${issue.issue_number} taken back, because its answer was changed`,
      });
  }
}
