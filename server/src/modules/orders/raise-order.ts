import { lineAmount } from '@precinct/shared-api';
import type { OrderType } from '@precinct/shared-api/orders';
import { type Context, insertRecord, logActivity, nextNumber, refuse } from '../../platform';
import { type CheckedOrder, checkOrder, type OrderDetails } from './check-order';
import { applyLines } from './lines/apply-lines';
import { type LineChange, planLines, type WantedLine } from './lines/plan-lines';
import { orderCommitted, orderMoved, orderProposed, type StoredOrder } from './order-events';
import { issueOrder, submitOrder } from './submit-order';

export const NUMBER_PREFIXES: Record<OrderType, string> = {
  Preventive: 'PWO',
  Corrective: 'CWO',
  Reactive: 'RWO',
};

export interface NewOrder extends OrderDetails {
  order_status: 'Issued' | 'Draft';
  case_id: number | null;
  issue_id?: number;
  lines: WantedLine[];
}

type Source = { case_id?: number | null; issue_id?: number; is_by_supplier?: boolean; needs_dorj?: boolean };

/** Stores a Draft without lines. The caller has checked it. */
export async function draftOrder(ctx: Context, values: CheckedOrder & Source): Promise<StoredOrder> {
  const { actor } = ctx;
  const order = await insertRecord(ctx, 'orders', {
    is_by_supplier: false,
    ...values,
    order_number: await nextNumber(ctx, NUMBER_PREFIXES[values.order_type], values.order_issue_date),
    order_status: 'Draft',
    total: '0',
    fm_officer_id: actor.isSupplier ? null : actor.id,
    created_by: actor.id,
    created_at: ctx.now.toISOString(),
  });
  await orderMoved.publish(ctx, { order, from: null });
  return order;
}

export async function raiseOrder(
  ctx: Context,
  { lines, order_status, case_id, issue_id, ...details }: NewOrder,
): Promise<StoredOrder> {
  if (lines.length === 0 && order_status !== 'Draft') refuse('Add at least one line', 'lines');
  const checked = await checkOrder(ctx, details, { permission: 'order:create', lines });
  const changes = await planLines(ctx, {
    key: { ...checked, date: checked.order_issue_date },
    stored: [],
    wanted: lines,
  });
  await orderProposed.publish(ctx, { contract_id: checked.contract_id, case_id });
  const draft = await draftOrder(ctx, {
    ...checked,
    case_id,
    issue_id,
    is_by_supplier: ctx.actor.isSupplier,
  });
  const order = await applyLines(ctx, draft, changes);
  if (order_status === 'Issued') return submitOrder(ctx, order);
  await logActivity(ctx, 'orders', order.id, { action: 'Drafted', isInternal: !order.is_by_supplier });
  return order;
}

export type AgreedLine = Pick<
  LineChange,
  'sor_item_id' | 'fm_code_id' | 'description' | 'unit_of_measurement' | 'unit_price' | 'quantity'
>;

/** Issues an order whose work and prices have just been approved on another document, and which DORJs will deliver. */
export async function raiseAgreedOrder(
  ctx: Context,
  details: OrderDetails,
  lines: AgreedLine[],
): Promise<StoredOrder> {
  const checked = await checkOrder(ctx, details, { permission: null, lines });
  const changes = lines.map((line) => ({
    ...line,
    order_item_id: null,
    job_id: null,
    previous_quantity: '0',
    amount_change: lineAmount(line.quantity, line.unit_price),
  }));
  const draft = await applyLines(ctx, await draftOrder(ctx, { ...checked, needs_dorj: true }), changes);
  const order = await issueOrder(ctx, draft);
  await orderCommitted.publish(ctx, { order });
  return order;
}
