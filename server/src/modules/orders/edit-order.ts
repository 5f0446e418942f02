import type { BulkResult, ParsedInputOf } from '@precinct/shared-api';
import { type OrderRow, type ordersApi, unissuedOrderStatuses } from '@precinct/shared-api/orders';
import {
  changesTo,
  type Context,
  deleteRecords,
  isStaff,
  logActivity,
  nextNumber,
  refuse,
  updateRecord,
  whyNotAllowed,
} from '../../platform';
import { withdrawApproval } from '../approvals';
import { checkOrder, type OrderDetails } from './check-order';
import { applyLines, storedLines } from './lines/apply-lines';
import { planLines, type WantedLine } from './lines/plan-lines';
import { pendingVariation } from './lines/variations';
import { asDocument, type LockedOrder, lockToAmend } from './lock-order';
import { linesSettled, ordersDeleted } from './order-events';
import { orderList } from './order-list';
import { NUMBER_PREFIXES } from './raise-order';
import { submitOrder } from './submit-order';

export async function editOrder(
  ctx: Context,
  before: LockedOrder,
  details: Partial<OrderDetails>,
  sent: WantedLine[],
): Promise<void> {
  const { id, order_status } = before;
  if (!unissuedOrderStatuses.includes(order_status))
    refuse(
      order_status === 'Cancelled'
        ? 'This order is Cancelled'
        : 'This order has been issued. Change its lines by a variation',
    );
  const stored = await storedLines(ctx, id);
  const wanted = sent.map((line) => ({
    ...line,
    job_id: stored.find((one) => one.id === line.id)?.job_id ?? line.job_id,
  }));
  const checked = await checkOrder(
    ctx,
    { ...before, ...details },
    { permission: 'order:update', lines: wanted, before },
  );
  const changed = changesTo(before, checked);
  if (changed.supplier_id && wanted.some(({ job_id }) => job_id))
    refuse("Its jobs are this supplier's. Cancel the order to give them to another", 'supplier_id');

  const reprices = [
    'supplier_id',
    'supplier_contract_id',
    'order_issue_date',
    'property_id',
    'order_type',
  ].some((key) => key in changed);
  const changes = await planLines(ctx, {
    key: { ...checked, date: checked.order_issue_date },
    stored,
    wanted,
    reprices,
  });
  // A draft that a job's issue raised has no officer until one prices it.
  const fm_officer_id = before.fm_officer_id ?? (before.is_by_supplier ? null : ctx.actor.id);
  const order = await applyLines(
    ctx,
    await updateRecord(ctx, 'orders', { id }, { ...changed, fm_officer_id }),
    changes,
  );
  await logActivity(ctx, 'orders', id, { action: 'Edited', isInternal: !order.is_by_supplier });
  await linesSettled.publish(ctx, { order_id: id });
  // What its approvers have seen so far must be what is issued.
  if (order_status !== 'Pending Approval' || (changes.length === 0 && Object.keys(changed).length === 0))
    return;
  await withdrawApproval(ctx, asDocument(order));
  await submitOrder(ctx, order);
}

export async function resubmitOrder(ctx: Context, key: { id: number; version?: number }): Promise<void> {
  const order = await lockToAmend(ctx, key);
  if (order.order_status === 'Draft' || order.order_status === 'Rejected') {
    const checked = await checkOrder(ctx, order, {
      permission: 'order:update',
      lines: await storedLines(ctx, order.id),
      before: order,
    });
    return void (await submitOrder(ctx, await updateRecord(ctx, 'orders', { id: order.id }, checked)));
  }
  if (order.emergency_approval !== 'Rejected' || order.order_status === 'Cancelled')
    refuse(`An order that is ${order.order_status} cannot be submitted`);
  if (await pendingVariation(ctx, order.id)) refuse('A variation of it waits for approval already');
  await submitOrder(ctx, order);
}

const whyNotTheirs = ({ actor }: Context, { is_by_supplier }: OrderRow): string | undefined =>
  isStaff(actor) || is_by_supplier ? undefined : "Only the estate's staff can change what was ordered";

export function setOrderType(
  ctx: Context,
  { new_order_type: order_type, ...selection }: ParsedInputOf<typeof ordersApi.setType>,
): Promise<BulkResult> {
  function whyNot(row: OrderRow): string | undefined {
    if (row.order_status !== 'Draft' && row.order_status !== 'Rejected')
      return 'Only a Draft or Rejected order can change its type';
    if (row.order_type === order_type) return `It is ${order_type} already`;
    return whyNotAllowed(ctx.actor, 'order:update', row) ?? whyNotTheirs(ctx, row);
  }
  return orderList.bulk(ctx, selection, {
    whyNot,
    async run(rows) {
      for (const { id } of rows) {
        const order = await lockToAmend(ctx, { id });
        const lines = await storedLines(ctx, id);
        if (lines.some(({ job_id }) => job_id))
          refuse(`${order.order_number} has jobs, so it stays a preventive order`);
        const order_number = await nextNumber(ctx, NUMBER_PREFIXES[order_type], order.order_issue_date);
        await editOrder(ctx, order, { order_type, fee_month: null }, lines);
        await updateRecord(ctx, 'orders', { id }, { order_number });
        await logActivity(ctx, 'orders', id, {
          action: `Changed from ${order.order_number} to ${order_number}`,
          isInternal: !order.is_by_supplier,
        });
      }
      return { total: rows.length, skipped: [] };
    },
  });
}

export function deleteOrders(
  ctx: Context,
  selection: ParsedInputOf<typeof ordersApi.delete>,
): Promise<BulkResult> {
  return orderList.bulk(ctx, selection, {
    whyNot: (row) =>
      row.order_status === 'Draft'
        ? (whyNotAllowed(ctx.actor, 'order:delete', row) ?? whyNotTheirs(ctx, row))
        : `Only a Draft can be deleted. ${ctx.actor.isSupplier ? 'Ask the estate to cancel' : 'Cancel'} any other order`,
    async run(rows) {
      const ids = rows.map(({ id }) => id);
      const orders = await ctx.db
        .selectFrom('orders')
        .selectAll()
        .where('id', 'in', ids)
        .where('order_status', '=', 'Draft')
        .forUpdate()
        .execute();
      const result = await deleteRecords(ctx, 'orders', orders);
      await ordersDeleted.publish(ctx, { orders });
      return result;
    },
  });
}
