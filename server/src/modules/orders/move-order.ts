import type { ParsedInputOf } from '@precinct/shared-api';
import {
  type OrderMove,
  orderMovesFrom,
  type ordersApi,
  type OrderStatus,
} from '@precinct/shared-api/orders';
import {
  attachFiles,
  authorize,
  type Context,
  lockRecord,
  logActivity,
  refuse,
  updateRecord,
} from '../../platform';
import { deliverInFull, takeBackFullDelivery } from './deliveries';
import { orderMoved } from './order-events';
import { orderList } from './order-list';

function findMove(from: OrderStatus, to: OrderStatus, isSupplier: boolean): OrderMove {
  const leadsThere = (move: OrderMove): boolean => move.to === to;
  const move = orderMovesFrom(from, isSupplier).find(leadsThere);
  if (move) return move;
  if (orderMovesFrom(from, false).some(leadsThere))
    refuse(`Only the estate's staff can move this order from ${from} to ${to}`);
  return refuse(from === to ? `This order is already ${to}` : `An order that is ${from} cannot become ${to}`);
}

const typeOf = (file: File): string => (/\.(jpe?g|png|gif)$/i.test(file.name) ? 'Photo' : 'Other');

export async function moveOrder(
  ctx: Context,
  input: ParsedInputOf<typeof ordersApi.setStatus>,
): Promise<void> {
  const { id, status, version, c_remark: remark, files, file_titles } = input;
  const row = await orderList.one(ctx, { id });
  authorize(ctx.actor, 'order:update', row);
  const { order_status: from } = await lockRecord(ctx, 'orders', { id, version });
  const move = findMove(from, status, ctx.actor.isSupplier);
  if (move.needsReason && !remark) refuse('Give a reason', 'c_remark');

  const now = ctx.now.toISOString();
  if (status === 'Completed') await deliverInFull(ctx, row);
  if (move.undoesWork) await takeBackFullDelivery(ctx, id);
  const order = await updateRecord(
    ctx,
    'orders',
    { id },
    {
      order_status: status,
      ...(status === 'Completed' && { completed_date: now }),
      ...(status === 'Verified' && { verified_at: now }),
      ...(move.undoesWork && { completed_date: null, verified_at: null }),
    },
  );
  await logActivity(ctx, 'orders', id, { action: move.done, remark: move.hasInternalRemark ? null : remark });
  if (move.hasInternalRemark && remark)
    await logActivity(ctx, 'orders', id, { action: 'Internal note', remark, isInternal: true });
  await orderMoved.publish(ctx, { order, from });
  const uploads = files.map((file, index) => ({ file, title: file_titles[index], type: typeOf(file) }));
  await attachFiles(ctx, { attachable_type: 'orders', attachable_id: id }, uploads);
}
