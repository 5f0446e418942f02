import { compareDecimals, formatNumber, lineAmount, sumMoney, taxOn, wallClock } from '@precinct/shared-api';
import type { InvoiceLine, InvoicePricing, InvoicePricingInput } from '@precinct/shared-api/finance';
import type { OrderStatus } from '@precinct/shared-api/orders';
import { authorize, type Context, notFound, refuse, requireContract } from '../../../platform';
import { type LinkedSupplier, requireSupplier } from '../../contracts';
import { type Tax, taxInForce } from '../tax/tax-in-force';
import { type BillableLine, billableLines, IS_APPROVED, ordersWhere } from './billable-orders';
import { sql } from 'kysely';

interface SourceLine extends BillableLine {
  contract_id: number;
  supplier_id: number;
  order_number: string;
  is_approved: boolean;
  order_status: OrderStatus;
  building_path: string;
  lft: string;
}

export interface PricedInvoice extends InvoicePricing {
  lines: (InvoiceLine & Tax)[];
  supplier: LinkedSupplier;
}

function sourceLines({ db, actor }: Context, itemIds: number[]): Promise<SourceLine[]> {
  return db
    .selectFrom(billableLines)
    .innerJoin('orders', 'orders.id', 'line.order_id')
    .innerJoin('properties', 'properties.id', 'orders.property_id')
    .selectAll('line')
    .select([
      'orders.contract_id',
      'supplier_id',
      'order_number',
      'order_status',
      'root_path as building_path',
      'lft',
    ])
    .select(sql<boolean>`${IS_APPROVED}`.as('is_approved'))
    .where('order_item_id', 'in', itemIds)
    .where(ordersWhere(actor, 'ap_invoice:create'))
    .execute();
}

function checkBillable({ actor }: Context, source: SourceLine, input: InvoicePricingInput): void {
  const { order_number, order_status } = source;
  if (source.contract_id !== input.client_contract_id || source.supplier_id !== input.supplier_id) {
    refuse(`${order_number} belongs to another contract or supplier`);
  }
  if (order_status === 'Completed') authorize(actor, 'ap_invoice:allow_invoice_completed_order', source);
  else if (order_status !== 'Verified')
    refuse(`${order_number} is ${order_status}. Only a Verified order can be invoiced`);
  if (!source.is_approved) refuse(`${order_number} must be approved before it is invoiced`);
}

/** The last part of a line takes what is left, so that the parts of an order add up to it despite rounding. */
function netAmount({ qty_billable, billable_amount, unit_price }: SourceLine, quantity: string): string {
  const amount = lineAmount(quantity, unit_price);
  const isRest =
    compareDecimals(quantity, qty_billable) === 0 || compareDecimals(amount, billable_amount) > 0;
  return isRest ? billable_amount : amount;
}

/** Matches each line to its order and delivery, at the order's price, with GST rounded half up per line. */
export async function priceInvoice(ctx: Context, input: InvoicePricingInput): Promise<PricedInvoice> {
  const contract = await requireContract(ctx, input.client_contract_id);
  const supplier = await requireSupplier(ctx, contract.id, input.supplier_id, { date: input.invoice_date });
  if (input.invoice_date > wallClock(ctx.now, contract.time_zone).date)
    refuse('An invoice cannot be dated in the future', 'invoice_date');
  const itemIds = input.lines.map(({ order_item_id }) => order_item_id);
  if (new Set(itemIds).size < itemIds.length) refuse('An order line can be on an invoice only once', 'lines');
  const sources = await sourceLines(ctx, itemIds);
  const tax = await taxInForce(ctx, supplier, input.invoice_date);

  const lines = input.lines.map(({ order_item_id, quantity }, index) => {
    const source = sources.find((line) => line.order_item_id === order_item_id) ?? notFound('order line');
    checkBillable(ctx, source, input);
    if (compareDecimals(quantity, source.qty_billable) > 0) {
      const line = `Line ${source.order_line_number} of ${source.order_number}`;
      refuse(
        `${line} has only ${formatNumber(source.qty_billable)} delivered and not yet billed`,
        `lines.${index}.quantity`,
      );
    }
    const net = netAmount(source, quantity);
    const gst = taxOn(net, tax.tax_rate);
    return {
      ...source,
      ...tax,
      quantity,
      billable_amount: net,
      billable_tax_amount: gst,
      billable_total_amount: sumMoney([net, gst]),
    };
  });
  const amount = sumMoney(lines.map((line) => line.billable_amount));
  const gst = sumMoney(lines.map((line) => line.billable_tax_amount));
  return { lines, supplier, amount, gst, total: sumMoney([amount, gst]) };
}
