import type { ParsedInputOf } from '@precinct/shared-api';
import {
  type OrderMove,
  orderMovesFrom,
  type ordersApi,
  type OrderStatus,
  unissuedOrderStatuses,
} from '@precinct/shared-api/orders';
import type { Updateable } from 'kysely';
import { attachFiles, type Context, logActivity, referenceName, refuse, type Tables } from '../../platform';
import { withdrawApproval } from '../approvals';
import { warnOfStopping } from '../contracts';
import { deliverInFull, isDeliveredInFull, takeBackFullDelivery } from './deliveries/deliver';
import { resumeClock } from './kpi';
import { endVariation, pendingVariation } from './lines/variations';
import { asDocument, lockOrder } from './lock-order';
import type { StoredOrder } from './order-events';
import { setStatus } from './submit-order';

function findMove(from: OrderStatus, to: OrderStatus, isSupplier: boolean): OrderMove {
  const leadsThere = (move: OrderMove): boolean => move.to === to;
  const move = orderMovesFrom(from, isSupplier).find(leadsThere);
  if (move) return move;
  if (orderMovesFrom(from, false).some(leadsThere))
    refuse(`Only the estate's staff can move this order from ${from} to ${to}`);
  return refuse(from === to ? `This order is already ${to}` : `An order that is ${from} cannot become ${to}`);
}

/** A step that was skipped happened no later than the one after it. */
function timesAfter(
  { responded_at, attended_at }: StoredOrder,
  to: OrderStatus,
  now: string,
): Updateable<Tables['orders']> {
  const responded = { responded_at: responded_at ?? now };
  const attended = { ...responded, attended_at: attended_at ?? now };
  const undone = { completed_date: null, verified_at: null };
  const times: Partial<Record<OrderStatus, Updateable<Tables['orders']>>> = {
    Acknowledged: responded,
    'In Progress': { ...attended, ...undone },
    Completed: { ...attended, completed_date: now },
    Verified: { verified_at: now },
    Closed: { closed_at: now },
    Cancelled: undone,
  };
  return times[to] ?? {};
}

async function settleApprovals(ctx: Context, order: StoredOrder, to: OrderStatus): Promise<void> {
  const variation = await pendingVariation(ctx, order.id);
  if (to === 'Verified' && variation)
    refuse(`Variation ${variation.number} waits for approval. Have it decided, or withdraw it`);
  if (to === 'Verified' && order.emergency_approval === 'Rejected')
    refuse('The approval of this emergency order was rejected. Submit it again, or vary it');
  if (to === 'Closed' && (order.emergency_approval ?? 'Approved') !== 'Approved')
    refuse('This emergency order is not approved yet');
  if (to !== 'Cancelled') return;
  await withdrawApproval(ctx, asDocument(order));
  if (variation) await endVariation(ctx, variation, 'Withdrawn');
}

/** Makes a move on an order that the caller has locked, and is allowed to move. */
export async function applyMove(
  ctx: Context,
  order: StoredOrder,
  to: OrderStatus,
  { remark = null, changes = {} }: { remark?: string | null; changes?: Updateable<Tables['orders']> } = {},
): Promise<StoredOrder> {
  const { id, order_status: from } = order;
  const move = findMove(from, to, false);
  await settleApprovals(ctx, order, to);
  if (to === 'Verified' && order.needs_dorj && !(await isDeliveredInFull(ctx, id)))
    refuse(
      'This order is Verified once endorsed DORJs have delivered it in full. To end it short, vary it down to what was delivered',
    );
  if (order.paused_at && (to === 'Completed' || to === 'Cancelled')) await resumeClock(ctx, order);
  if (to === 'Completed') await deliverInFull(ctx, order);
  if (move.undoesWork) await takeBackFullDelivery(ctx, id);
  const isInternal = unissuedOrderStatuses.includes(from) && !order.is_by_supplier;
  await logActivity(ctx, 'orders', id, {
    action: move.done,
    remark: move.hasInternalRemark ? null : remark,
    isInternal,
  });
  if (move.hasInternalRemark && remark)
    await logActivity(ctx, 'orders', id, { action: 'Internal note', remark, isInternal: true });
  const ended =
    to === 'Cancelled' && order.emergency_approval === 'Pending' ? { emergency_approval: null } : {};
  return setStatus(ctx, order, to, { ...timesAfter(order, to, ctx.now.toISOString()), ...ended, ...changes });
}

const typeOf = (file: File): string => (/\.(jpe?g|png|gif)$/i.test(file.name) ? 'Photo' : 'Other');

export async function moveOrder(
  ctx: Context,
  input: ParsedInputOf<typeof ordersApi.setStatus>,
  remarkField = 'c_remark',
): Promise<void> {
  const { id, status, c_remark, c_reason_id, files, file_titles } = input;
  const order = await lockOrder(ctx, input);
  const move = findMove(order.order_status, status, ctx.actor.isSupplier);
  const isCancelling = status === 'Cancelled';
  const reason =
    isCancelling && c_reason_id
      ? await referenceName(ctx, 'cancel_reason', c_reason_id, 'c_reason_id')
      : null;
  const remark = [reason, c_remark].filter(Boolean).join(': ') || null;
  if (move.needsReason && !remark) refuse('Give a reason', remarkField);

  if (status === 'In Progress') await warnOfStopping(ctx, [order.equipment_id], input.confirmed ?? false);
  await applyMove(ctx, order, status, {
    remark,
    changes: isCancelling ? { cancel_reason_id: c_reason_id, cancel_remark: c_remark } : {},
  });
  const uploads = files.map((file, index) => ({ file, title: file_titles[index], type: typeOf(file) }));
  await attachFiles(ctx, { attachable_type: 'orders', attachable_id: id }, uploads);
}
