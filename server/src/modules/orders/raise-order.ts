import { type ParsedInputOf, sumMoney } from '@precinct/shared-api';
import type { ordersApi, OrderType } from '@precinct/shared-api/orders';
import {
  authorize,
  type Context,
  insertRecord,
  insertRecords,
  logActivity,
  nextNumber,
  refuse,
  requireLocation,
} from '../../platform';
import { requireSupplier, requireWorkPlace } from '../contracts';
import { orderMoved, orderProposed } from './order-events';
import { priceLines } from './price-lines';

const PREFIXES: Record<OrderType, string> = { Preventive: 'PWO', Corrective: 'CWO', Reactive: 'RWO' };

export async function raiseOrder(
  ctx: Context,
  { lines, ...input }: ParsedInputOf<typeof ordersApi.create>,
): Promise<number> {
  const { actor } = ctx;
  const { contract_id, supplier_id } = input;
  const { today } = await requireWorkPlace(ctx, 'order:create', input);
  if (actor.isSupplier) {
    authorize(
      actor,
      'order:allow_supplier_create_order',
      await requireLocation(ctx, contract_id, input.property_id),
    );
  }
  const supplier = await requireSupplier(ctx, contract_id, supplier_id);
  if (!supplier.isActive) refuse(`${supplier.name} no longer takes work on this contract`, 'supplier_id');
  const date = input.order_issue_date ?? today;
  if (date > today)
    refuse('An order is issued at once, so its date cannot be in the future', 'order_issue_date');
  const priced = await priceLines(ctx, { contract_id, supplier_id, date }, lines);
  await orderProposed.publish(ctx, input);

  const order = await insertRecord(ctx, 'orders', {
    ...input,
    order_number: await nextNumber(ctx, PREFIXES[input.order_type], date),
    order_status: 'Issued',
    order_issue_date: date,
    total: sumMoney(priced.map(({ net_amount }) => net_amount)),
    fm_officer_id: actor.isSupplier ? null : actor.id,
    created_by: actor.id,
    created_at: ctx.now.toISOString(),
  });
  await insertRecords(
    ctx,
    'order_items',
    priced.map((line) => ({ ...line, order_id: order.id })),
  );
  await logActivity(ctx, 'orders', order.id, { action: `Issued to ${supplier.name}` });
  await orderMoved.publish(ctx, { order, from: null });
  return order.id;
}
