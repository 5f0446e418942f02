import { compareDecimals, formatNumber, lineAmount, sumMoney, wallClock } from '@precinct/shared-api';
import type { InvoiceLine, InvoicePricing, InvoicePricingInput } from '@precinct/shared-api/finance';
import type { TaxRounding } from '@precinct/shared-api/ledger';
import { type OrderStatus, workingOrderStatuses } from '@precinct/shared-api/orders';
import { sql } from 'kysely';
import { authorize, type Context, notFound, refuse, requireContract, type Stored } from '../../../platform';
import { type LinkedSupplier, requireSupplier } from '../../contracts';
import { booksOf } from '../../ledger';
import { taxFinder } from '../tax/tax-finder';
import { withPrintedGst, workOutGst } from '../tax/work-out-gst';
import { type BillableLine, billableLines, IS_APPROVED, ordersWhere } from './billable-orders';

export type StoredInvoice = Stored<'ap_invoices'>;
export type InvoiceTerms = Omit<InvoicePricingInput, 'id'> & {
  /** Who accepted it as an incoming document. That stands for the actor's permission to book it. */
  accepted_by?: number;
};

interface SourceLine extends BillableLine {
  contract_id: number;
  supplier_id: number;
  order_number: string;
  is_approved: boolean;
  needs_dorj: boolean;
  job_id: number | null;
  order_status: OrderStatus;
  building_path: string;
  lft: string;
  qty_ordered: string;
  service_name: string | null;
  expense_fm_code: string | null;
  /** The invoice that is being edited has it already. */
  is_kept: boolean;
}

export interface PricedInvoice extends InvoicePricing {
  lines: (InvoiceLine & { is_tax_chosen: boolean })[];
  supplier: LinkedSupplier;
  tax_rounding: TaxRounding;
}

function sourceLines(
  { db, actor }: Context,
  { lines, accepted_by }: InvoiceTerms,
  before?: StoredInvoice,
): Promise<SourceLine[]> {
  return db
    .selectFrom(billableLines(before?.id))
    .innerJoin('order_items as item', 'item.id', 'line.order_item_id')
    .innerJoin('orders', 'orders.id', 'line.order_id')
    .innerJoin('properties', 'properties.id', 'orders.property_id')
    .leftJoin('service_categories as category', 'category.id', 'orders.service_category_id')
    .leftJoin('fm_codes', 'fm_codes.id', 'item.fm_code_id')
    .selectAll('line')
    .select([
      'orders.contract_id',
      'supplier_id',
      'order_number',
      'order_status',
      'needs_dorj',
      'root_path as building_path',
      'lft',
    ])
    .select([
      'item.quantity as qty_ordered',
      'item.job_id',
      'category.name as service_name',
      'fm_code as expense_fm_code',
    ])
    .select(sql<boolean>`${IS_APPROVED}`.as('is_approved'))
    .select(
      sql<boolean>`exists (select from ap_invoice_lines where order_item_id = item.id and ap_invoice_id = ${before?.id ?? 0})`.as(
        'is_kept',
      ),
    )
    .where(
      'item.id',
      'in',
      lines.map(({ order_item_id }) => order_item_id),
    )
    .$if(!accepted_by, (query) =>
      query.where(ordersWhere(actor, before ? 'ap_invoice:update' : 'ap_invoice:create')),
    )
    .execute();
}

function checkBillable({ actor }: Context, source: SourceLine, terms: InvoiceTerms): void {
  const { order_number, order_status } = source;
  if (source.contract_id !== terms.client_contract_id || source.supplier_id !== terms.supplier_id)
    refuse(`${order_number} belongs to another contract or supplier`);
  if (source.is_kept) return;
  // An endorsed DORJ verifies what it delivers, so the rest of the order need not be done.
  if (source.needs_dorj && order_status !== 'Cancelled' && order_status !== 'Closed') return;
  // So does a verified job on an accepted claim.
  const isClaimed =
    source.job_id !== null &&
    terms.accepted_by &&
    [...workingOrderStatuses, 'Completed'].includes(order_status);
  if (order_status === 'Completed' && !terms.accepted_by)
    authorize(actor, 'ap_invoice:allow_invoice_completed_order', source);
  else if (order_status !== 'Verified' && !isClaimed)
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

/** Matches each line to its order and delivery, at the order's price. An invoice that is edited keeps its way of rounding. */
export async function priceInvoice(
  ctx: Context,
  terms: InvoiceTerms,
  before?: StoredInvoice,
): Promise<PricedInvoice> {
  const contract = await requireContract(ctx, terms.client_contract_id);
  const supplier = await requireSupplier(ctx, contract.id, terms.supplier_id, { date: terms.invoice_date });
  if (terms.invoice_date > wallClock(ctx.now, contract.time_zone).date)
    refuse('An invoice cannot be dated in the future', 'invoice_date');
  const itemIds = terms.lines.map(({ order_item_id }) => order_item_id);
  if (new Set(itemIds).size < itemIds.length) refuse('An order line can be on an invoice only once', 'lines');

  const sources = await sourceLines(ctx, terms, before);
  const taxOf = await taxFinder(ctx, supplier, terms.invoice_date);
  const matched = terms.lines.map(({ order_item_id, quantity, tax_version_id }, at) => {
    const source = sources.find((line) => line.order_item_id === order_item_id) ?? notFound('order line');
    checkBillable(ctx, source, terms);
    if (compareDecimals(quantity, source.qty_billable) > 0) {
      const line = `Line ${source.order_line_number} of ${source.order_number}`;
      refuse(
        `${line} has only ${formatNumber(source.qty_billable)} delivered and not yet billed`,
        `lines.${at}.quantity`,
      );
    }
    const is_tax_chosen = tax_version_id !== null;
    const tax = taxOf(tax_version_id, is_tax_chosen ? `lines.${at}.tax_version_id` : 'invoice_date');
    return { ...source, ...tax, is_tax_chosen, quantity, amount: netAmount(source, quantity) };
  });

  const books = await booksOf(ctx, { contract_id: contract.id });
  const { tax_rounding } = before ?? books;
  const taxes = withPrintedGst(
    matched,
    workOutGst(matched, tax_rounding),
    terms.printed_gst,
    books.tax_tolerance,
  );
  const lines = matched.map(({ amount, ...line }, at) => {
    const tax = taxes[at] ?? '0.00';
    return {
      ...line,
      billable_amount: amount,
      billable_tax_amount: tax,
      billable_total_amount: sumMoney([amount, tax]),
    };
  });
  const [amount, gst] = [sumMoney(matched.map((line) => line.amount)), sumMoney(taxes)];
  return { lines, supplier, tax_rounding, amount, gst, total: sumMoney([amount, gst]) };
}
