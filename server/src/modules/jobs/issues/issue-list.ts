import { type Issue, issuesApi, openIssueStatuses } from '@precinct/shared-api/jobs';
import { sql } from 'kysely';
import {
  atProperty,
  type Context,
  defineList,
  ofType,
  remarksOf,
  remarksWhere,
  scope,
  timelineOf,
  whyNotAllowed,
} from '../../../platform';
import { LOCATION } from '../../contracts';
import { orderScope } from '../../orders';
import { has, whyNotIn } from '../work/job-state';

export const issueList = defineList(issuesApi.list, ({ db, actor }, { is_open }) =>
  db
    .selectFrom('issues')
    .innerJoin('contracts', 'contracts.id', 'issues.contract_id')
    .innerJoin('properties', 'properties.id', 'issues.property_id')
    .innerJoin('users', 'users.id', 'issues.raised_by')
    .leftJoin('equipment', 'equipment.id', 'issues.equipment_id')
    .leftJoin('jobs', 'jobs.id', 'issues.job_id')
    .leftJoin('organizations', 'organizations.id', 'issues.supplier_id')
    .leftJoin('orders', (join) =>
      join
        .onRef('orders.issue_id', '=', 'issues.id')
        .on(sql<boolean>`order_status <> 'Cancelled'`)
        .on(orderScope(actor)),
    )
    .selectAll('issues')
    .select([
      ...LOCATION,
      'time_zone',
      'equipment_tag',
      'job_number',
      'orders.id as order_id',
      'order_number',
    ])
    .select(['users.name as raised_by_name', 'organizations.name as supplier_name'])
    .where(
      scope(actor, 'issue_register:read', {
        contract: 'issues.contract_id',
        subtree: atProperty('issues.property_id'),
        supplier: 'issues.supplier_id',
      }),
    )
    .$if(is_open !== undefined, (query) =>
      query.where('issues.status', is_open ? 'in' : 'not in', openIssueStatuses),
    ),
);

type Row = Awaited<ReturnType<typeof issueList.one>>;
export type IssueState = Row & Pick<Issue, 'preset_actions' | 'takes_time' | 'camera_only' | 'lock'>;

/** An issue with the rules that it has from its job. */
export async function issueState(ctx: Context, id: number): Promise<IssueState> {
  const issue = await issueList.one(ctx, { id });
  const job = await ctx.db
    .selectFrom('jobs')
    .innerJoin('job_rules', 'job_rules.id', 'jobs.job_rule_id')
    .innerJoin('contract_settings', 'contract_settings.contract_id', 'jobs.contract_id')
    .select(['job_status', 'flags', 'preset_actions', 'issue_editable_statuses'])
    .where('jobs.id', '=', issue.job_id)
    .executeTakeFirst();
  const closed = ctx.actor.isSupplier && issue.status === 'Closed' ? 'This issue is Closed' : undefined;
  return {
    ...issue,
    preset_actions: job?.preset_actions ?? [],
    takes_time: job !== undefined && has(job, 'is_allow_user_to_enter_timestamp_for_issue_action_taken'),
    camera_only: job !== undefined && !has(job, 'is_allow_uploading_photos_gallery_mobile'),
    lock:
      whyNotAllowed(ctx.actor, 'issue_register:update', issue) ??
      (job && whyNotIn(job.issue_editable_statuses, job.job_status, 'issues')) ??
      closed ??
      null,
  };
}

export async function awaitsOrder(db: Context['db'], id: number): Promise<boolean> {
  const order = await db
    .selectFrom('orders')
    .select('id')
    .where('issue_id', '=', id)
    .where('order_status', 'not in', ['Verified', 'Closed', 'Cancelled'])
    .executeTakeFirst();
  return order !== undefined;
}

export async function issueDetail(ctx: Context, { id }: { id: number }): Promise<Issue> {
  const issue = await issueState(ctx, id);
  const remarks = await remarksOf(ctx, 'issues', id);
  const isEvidence = sql<boolean>`remarks.id = ${issue.remark_id ?? 0}
    or (work_item_type = 'jobs' and work_item_id = ${issue.job_id ?? 0} and part_id = ${issue.entry_id ?? 0})`;
  return {
    ...issue,
    awaits_order: await awaitsOrder(ctx.db, id),
    evidence: await remarksWhere(ctx, isEvidence),
    action_taken: ofType(remarks, 'ActionTaken'),
    work_finding: ofType(remarks, 'WorkFinding'),
    timeline: await timelineOf(ctx, 'issues', id),
  };
}
