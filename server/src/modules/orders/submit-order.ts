import { wallClock } from '@precinct/shared-api';
import type { OrderStatus } from '@precinct/shared-api/orders';
import type { Updateable } from 'kysely';
import {
  type Context,
  instantOf,
  logActivity,
  refuse,
  requireContract,
  type Tables,
  updateRecord,
} from '../../platform';
import { submitForApproval } from '../approvals';
import { requireSupplier, settingsOf, slaTargets } from '../contracts';
import { asDocument } from './lock-order';
import { orderCommitted, orderMoved, type StoredOrder } from './order-events';

export async function setStatus(
  ctx: Context,
  before: StoredOrder,
  order_status: OrderStatus,
  changes: Updateable<Tables['orders']> = {},
): Promise<StoredOrder> {
  const order = await updateRecord(ctx, 'orders', { id: before.id }, { ...changes, order_status });
  if (order_status !== before.order_status)
    await orderMoved.publish(ctx, { order, from: before.order_status });
  return order;
}

/** Answers false if no route applies. */
export async function requestApproval(
  ctx: Context,
  order: StoredOrder,
  what: { label: string; summary: string; amount: string },
): Promise<boolean> {
  const { contract_id, supplier_contract_id, property_id } = order;
  return submitForApproval(ctx, {
    ...asDocument(order),
    contract_id,
    supplier_contract_id,
    property_id,
    ...what,
    document_number: order.order_number,
    payee: (await requireSupplier(ctx, contract_id, order.supplier_id)).name,
    author_ids: [order.created_by],
    is_by_supplier: order.is_by_supplier,
  });
}

/** Starts the supplier's clock: now, or for an order that is raised with an earlier date and issued at once, on that date. */
export async function issueOrder(
  ctx: Context,
  order: StoredOrder,
  changes: Updateable<Tables['orders']> = {},
): Promise<StoredOrder> {
  const { id, contract_id, service_category_id, equipment_id, order_number, order_issue_date: date } = order;
  const contract = await requireContract(ctx, contract_id);
  if (contract.status !== 'Active')
    refuse(`${contract.name} is ${contract.status}, so ${order_number} cannot be issued`);
  const supplier = await requireSupplier(ctx, contract_id, order.supplier_id);
  if (!supplier.isActive)
    refuse(`${supplier.name} no longer takes work on this contract, so ${order_number} cannot be issued`);

  const isBackdated =
    order.order_status === 'Draft' &&
    Date.parse(order.created_at) === ctx.now.getTime() &&
    date < wallClock(ctx.now, contract.time_zone).date;
  const start = isBackdated ? instantOf(date, contract.time_zone) : ctx.now;
  const settings = await settingsOf(ctx, contract_id);
  const { targets } = await slaTargets(ctx, {
    contract,
    settings,
    service_category_id,
    priority: [order.priority, 'priority'],
    start,
  });
  // Planned work is timed by its jobs' tolerances, or by its month.
  const timing = order.order_type === 'Preventive' ? {} : targets;
  await logActivity(ctx, 'orders', id, { action: `Issued to ${supplier.name}` });
  if (equipment_id)
    await logActivity(ctx, 'equipment', equipment_id, { action: `Work order ${order_number} issued` });
  return setStatus(ctx, order, 'Issued', { ...changes, ...timing, issued_at: start.toISOString() });
}

/** Sends an order along its approval route. Without one it is issued at once, and so is an emergency. */
export async function submitOrder(ctx: Context, order: StoredOrder): Promise<StoredOrder> {
  const { id, is_emergency, description: summary, total: amount } = order;
  if (
    !(await ctx.db
      .selectFrom('order_items')
      .select('id')
      .where('order_id', '=', id)
      .limit(1)
      .executeTakeFirst())
  )
    refuse('Add at least one line', 'lines');
  const waits = await requestApproval(ctx, order, {
    label: is_emergency ? 'Emergency order' : 'Work order',
    summary,
    amount,
  });
  const emergency_approval = waits && is_emergency ? 'Pending' : null;
  if (order.issued_at !== null) return updateRecord(ctx, 'orders', { id }, { emergency_approval });
  const submitted = await (waits && !is_emergency
    ? setStatus(ctx, order, 'Pending Approval')
    : issueOrder(ctx, order, { emergency_approval }));
  await orderCommitted.publish(ctx, { order: submitted });
  return submitted;
}
