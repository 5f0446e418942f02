import type { ParsedInputOf } from '@precinct/shared-api';
import { issueMoves, issuesApi, type IssueStatus, openIssueStatuses } from '@precinct/shared-api/jobs';
import type { OrderStatus } from '@precinct/shared-api/orders';
import {
  type AttachmentOwner,
  type Context,
  isStaff,
  lockRecord,
  logActivity,
  pastMoment,
  refuse,
  type Route,
  route,
  saveRemark,
  STAFF_ONLY,
  type Subscription,
  updateRecord,
} from '../../../platform';
import { orderMoved, ordersDeleted, raiseOrder } from '../../orders';
import { withPresets } from '../work/with-presets';
import { awaitsOrder, issueDetail, issueList, type IssueState, issueState } from './issue-list';
import { issueTargets } from './raise-issue';

async function setStatus(
  ctx: Context,
  id: number,
  status: IssueStatus,
  action: string,
  isInternal = false,
): Promise<void> {
  const before = await lockRecord(ctx, 'issues', { id });
  const resolved_at = openIssueStatuses.includes(status)
    ? null
    : (before.resolved_at ?? ctx.now.toISOString());
  await updateRecord(ctx, 'issues', { id }, { status, resolved_at });
  await logActivity(ctx, 'issues', id, { action, isInternal });
}

async function checkMove(
  { db, actor }: Context,
  { id, status: from }: IssueState,
  to: IssueStatus,
  hasWords: boolean,
): Promise<void> {
  if (!issueMoves[from].includes(to)) refuse(`An issue that is ${from} cannot become ${to}`, 'status');
  if (!isStaff(actor) && to === 'Closed') refuse("Only the estate's staff close an issue", 'status');
  if (to === 'In Progress') return;
  if (await awaitsOrder(db, id))
    refuse('Its work order is still open. Verifying that resolves the issue', 'status');
  if (from !== 'Resolved' && from !== 'Closed' && !hasWords)
    refuse('Say what was done, or why nothing is needed', 'description');
}

async function updateIssue(
  ctx: Context,
  { id, version, status, priority, preset_actions, photos, ...input }: ParsedInputOf<typeof issuesApi.update>,
): Promise<void> {
  await issueList.one(ctx, { id });
  await lockRecord(ctx, 'issues', { id, version });
  const issue = await issueState(ctx, id);
  if (issue.lock) refuse(issue.lock);
  const description = withPresets(issue.preset_actions, preset_actions, input.description);
  if (description !== null || photos.length > 0)
    await saveRemark(
      ctx,
      { table: 'issues', id, remark_type: 'ActionTaken' },
      { description, photos, remark_id: null, attachment_del_ids: [] },
    );
  if (priority && priority !== issue.priority) {
    if (!isStaff(ctx.actor)) refuse(STAFF_ONLY, 'priority');
    const saved = await updateRecord(
      ctx,
      'issues',
      { id },
      await issueTargets(ctx, { ...issue, priority }, new Date(issue.raised_at)),
    );
    await logActivity(ctx, 'issues', id, { action: `Priority set to ${saved.priority}` });
  }
  if (!status || status === issue.status) return;
  await checkMove(ctx, issue, status, description !== null);
  await setStatus(ctx, id, status, status === 'Open' ? 'Reopened' : status);
}

export const issueRoutes: Route[] = [
  route(issuesApi.list, issueList.page),
  route(issuesApi.export, issueList.export),
  route(issuesApi.get, issueDetail),

  route(issuesApi.update, async (ctx, input) => {
    await updateIssue(ctx, input);
    return issueDetail(ctx, input);
  }),

  route(issuesApi.saveRemark, async (ctx, { id, remark_type, preset_actions, time_stamp, ...input }) => {
    const issue = await issueState(ctx, id);
    if (time_stamp && !issue.takes_time)
      refuse("This job's rate does not let the time be entered by hand", 'time_stamp');
    const place = {
      table: 'issues',
      id,
      remark_type,
      time_stamp: time_stamp ? pastMoment(ctx, time_stamp, issue.time_zone, 'time_stamp') : undefined,
    } as const;
    return saveRemark(ctx, place, {
      ...input,
      description: withPresets(issue.preset_actions, preset_actions, input.description),
    });
  }),

  route(issuesApi.createOrder, async (ctx, input) => {
    const issue = await issueList.one(ctx, { id: input.issue_id });
    if (issue.contract_id !== input.contract_id) refuse('The issue belongs to another contract', 'issue_id');
    const { status } = await lockRecord(ctx, 'issues', { id: issue.id });
    if (!openIssueStatuses.includes(status))
      refuse(`${issue.issue_number} is ${status}, so it can have no order`);
    return raiseOrder(ctx, { ...input, order_type: 'Corrective', case_id: null, fee_month: null });
  }),
];

const STATUS_AFTER: Partial<Record<OrderStatus, IssueStatus>> = {
  Draft: 'In Progress',
  Issued: 'In Progress',
  Verified: 'Resolved',
  Cancelled: 'Open',
};

export const followIssueOrders: Subscription[] = [
  orderMoved.subscribe(async (ctx, { order: { issue_id, order_number, order_status, issued_at } }) => {
    const status = STATUS_AFTER[order_status];
    const done = order_status === 'Draft' ? 'raised' : order_status.toLowerCase();
    if (issue_id && status)
      await setStatus(ctx, issue_id, status, `${order_number} ${done}`, issued_at === null);
  }),

  ordersDeleted.subscribe(async (ctx, { orders }) => {
    for (const { issue_id } of orders)
      if (issue_id) await setStatus(ctx, issue_id, 'Open', 'Its draft order was deleted', true);
  }),
];

export const issueAttachments: AttachmentOwner = {
  table: 'issues',
  changePermission: 'issue_register:update',
  async find(ctx, id) {
    const issue = await issueState(ctx, id);
    return { ...issue, whyLocked: issue.lock ?? undefined };
  },
};
