import { addDays, formatDate, type ParsedInputOf, sumMoney } from '@precinct/shared-api';
import type { ordersApi, OrderType } from '@precinct/shared-api/orders';
import {
  authorize,
  type Context,
  insertRecord,
  insertRecords,
  instantOf,
  logActivity,
  nextNumber,
  refuse,
} from '../../platform';
import {
  coveringContract,
  departmentAt,
  requireAsset,
  requireSupplier,
  requireWorkPlace,
  slaTargets,
} from '../contracts';
import { orderMoved, orderProposed } from './order-events';
import { priceLines } from './price-lines';

const PREFIXES: Record<OrderType, string> = { Preventive: 'PWO', Corrective: 'CWO', Reactive: 'RWO' };

type OrderInput = ParsedInputOf<typeof ordersApi.create>;

function checkDate(date: string, today: string, backdateDays: number | null): void {
  if (date > today)
    refuse('An order is issued at once, so its date cannot be in the future', 'order_issue_date');
  const earliest = backdateDays === null ? date : addDays(today, -backdateDays);
  if (date < earliest)
    refuse(`On this contract, an order cannot be dated before ${formatDate(earliest)}`, 'order_issue_date');
}

export async function raiseOrder(ctx: Context, { lines, ...input }: OrderInput): Promise<number> {
  const { actor } = ctx;
  const { contract_id, supplier_id, equipment_id, service_category_id } = input;
  const { contract, settings, location, today } = await requireWorkPlace(ctx, 'order:create', input);
  if (actor.isSupplier) authorize(actor, 'order:allow_supplier_create_order', location);
  const supplier = await requireSupplier(ctx, contract_id, supplier_id);
  if (!supplier.isActive) refuse(`${supplier.name} no longer takes work on this contract`, 'supplier_id');
  const date = input.order_issue_date ?? today;
  checkDate(date, today, settings.backdate_days);
  if (equipment_id) await requireAsset(ctx, input, equipment_id);
  const freeLine = lines.findIndex(({ sor_item_id }) => sor_item_id === null);
  if (freeLine >= 0 && !settings.allows_free_lines)
    refuse('On this contract, each line needs a rate', `lines.${freeLine}.sor_item_id`);

  const rateIds = lines.flatMap(({ sor_item_id }) => sor_item_id ?? []);
  const supplier_contract_id = await coveringContract(
    ctx,
    { ...input, location, date, rateIds },
    supplier.name,
  );
  const priced = await priceLines(ctx, { ...input, supplier_contract_id, date }, lines);
  const { priority, targets } = await slaTargets(ctx, {
    ...{ contract, settings, service_category_id },
    priority: [input.priority, 'priority'],
    start: date === today ? ctx.now : instantOf(date, contract.time_zone),
  });
  await orderProposed.publish(ctx, input);

  const order = await insertRecord(ctx, 'orders', {
    ...input,
    ...targets,
    priority,
    supplier_contract_id,
    department_code: await departmentAt(ctx, location.lft),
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
  if (equipment_id)
    await logActivity(ctx, 'equipment', equipment_id, { action: `Work order ${order.order_number} issued` });
  await orderMoved.publish(ctx, { order, from: null });
  return order.id;
}
