import { doneJobStatuses, openJobStatuses } from '@precinct/shared-api/jobs';
import { workingOrderStatuses } from '@precinct/shared-api/orders';
import { sql } from 'kysely';
import { type Context, lockRecord, logActivities, type Subscription, updateAll } from '../../../platform';
import { applyMove, deliverJobLines, linesSettled, orderMoved } from '../../orders';

/** A job is on the live order that has a line for it, or a pending variation that adds one. */
export async function linkJobs(ctx: Context, orderId: number): Promise<void> {
  const { order_number, order_status, order_type } = await lockRecord(ctx, 'orders', { id: orderId });
  if (order_type !== 'Preventive') return;
  const isWanted = sql<boolean>`(${sql.lit(order_status !== 'Cancelled')} and id in (
    select job_id from order_items where order_id = ${orderId} and job_id is not null
    union select job_id from order_variation_lines join order_variations variation on variation.id = order_variation_id
    where variation.order_id = ${orderId} and variation.status = 'Pending' and job_id is not null
  ))`;
  const removed = await updateAll(ctx, 'jobs', sql<boolean>`order_id = ${orderId} and not ${isWanted}`, {
    order_id: null,
  });
  const added = await updateAll(ctx, 'jobs', sql<boolean>`order_id is null and ${isWanted}`, {
    order_id: orderId,
  });
  await logActivities(ctx, 'jobs', [
    ...removed.map((id) => ({ id, action: `Taken off ${order_number}` })),
    ...added.map((id) => ({ id, action: `Put on ${order_number}` })),
  ]);
}

/** An order starts with its first job and is completed with its last. Each Verified job delivers its line. */
export async function followJobs(ctx: Context, orderId: number, { hasReopened = false } = {}): Promise<void> {
  const order = await lockRecord(ctx, 'orders', { id: orderId });
  const lines = await ctx.db
    .selectFrom('order_items')
    .leftJoin('jobs', 'jobs.id', 'job_id')
    .select('job_status')
    .where('order_items.order_id', '=', orderId)
    .execute();
  if (lines.every(({ job_status }) => job_status === null)) return;
  await deliverJobLines(ctx, order);
  const statuses = lines.map(({ job_status }) => job_status);
  const hasDone = statuses.some((status) => status && doneJobStatuses.includes(status));
  // A job that a pending variation adds is on the order, though it has no line yet.
  const openJob = await ctx.db
    .selectFrom('jobs')
    .select('id')
    .where('order_id', '=', orderId)
    .where('job_status', 'in', openJobStatuses)
    .limit(1)
    .executeTakeFirst();
  const hasOpen = openJob !== undefined || statuses.includes(null);
  const isWorking = workingOrderStatuses.includes(order.order_status);
  const hasBegun = hasDone || statuses.includes('Started') || statuses.includes('End');

  if (isWorking && hasDone && !hasOpen)
    await applyMove(ctx, order, 'Completed', { remark: 'None of its jobs is left to do' });
  else if (isWorking && hasBegun && order.order_status !== 'In Progress')
    await applyMove(ctx, order, 'In Progress');
  else if (hasReopened && order.order_status === 'Completed')
    await applyMove(ctx, order, 'In Progress', { remark: 'One of its jobs was reopened' });
}

export const followJobOrders: Subscription[] = [
  orderMoved.subscribe(async (ctx, { order: { id, order_type, order_status } }) => {
    if (order_type !== 'Preventive' || !['Pending Approval', 'Issued', 'Cancelled'].includes(order_status))
      return;
    await linkJobs(ctx, id);
    if (order_status === 'Issued') await followJobs(ctx, id);
  }),

  linesSettled.subscribe(async (ctx, { order_id }) => {
    await linkJobs(ctx, order_id);
    await followJobs(ctx, order_id);
  }),
];
