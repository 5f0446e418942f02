import type { OrderRow } from '@precinct/shared-api/orders';
import { authorize, type Context, isStaff, lockRecord, refuse } from '../../platform';
import type { StoredOrder } from './order-events';
import { orderList } from './order-list';

export type LockedOrder = OrderRow & StoredOrder;

export const asDocument = ({ id }: { id: number }): { document_type: 'Work Order'; document_id: number } => ({
  document_type: 'Work Order',
  document_id: id,
});

/** An order that the actor may update, held as it is until the transaction ends. */
export async function lockOrder(
  ctx: Context,
  { id, version }: { id: number; version?: number },
): Promise<LockedOrder> {
  const row = await orderList.one(ctx, { id });
  authorize(ctx.actor, 'order:update', row);
  return { ...row, ...(await lockRecord(ctx, 'orders', { id, version })) };
}

/** The same, for changing what is ordered. A supplier does that only to an order that it raised. */
export async function lockToAmend(ctx: Context, key: { id: number; version?: number }): Promise<LockedOrder> {
  const order = await lockOrder(ctx, key);
  if (isStaff(ctx.actor)) return order;
  if (!order.is_by_supplier) refuse("Only the estate's staff can change what was ordered");
  authorize(ctx.actor, 'order:allow_supplier_create_order', order);
  return order;
}
