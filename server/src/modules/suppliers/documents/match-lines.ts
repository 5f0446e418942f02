import { addDecimals, compareDecimals, formatMoney, isZero, lineAmount } from '@precinct/shared-api';
import { type Discounted, netUnitPrice, whyNotDiscount } from '@precinct/shared-api/suppliers';
import { sql } from 'kysely';
import {
  type Condition,
  fold,
  notFound,
  plainWords,
  refuse,
  type SystemContext,
  withIds,
} from '../../../platform';
import type { DealingsKey } from '../dealings';
import { MAX_AMOUNT } from '../requests/price-request';
import { type OrderItem, orderItemsOf, quantityLeft } from './order-items';
import type { MatchedLine, StatedDocument, StatedLine } from './stated-document';

interface Credited {
  ap_invoice_line_id: number;
  order_item_id: number;
  order_id: number;
}

/** What a document's lines are matched against. */
export interface Candidates {
  items: OrderItem[];
  spots: { id: number; name: string }[];
  credited: Credited[];
}

export type Match = Omit<MatchedLine, 'line_number' | 'gst' | 'total_price'> & { item: OrderItem };

/** The lines of the invoice that a credit note names, or else of the invoices of its orders, the latest first. */
async function creditedLines(
  { db }: SystemContext,
  dealings: DealingsKey,
  { credits }: StatedDocument,
  ofOrders: Condition,
): Promise<Credited[]> {
  return db
    .selectFrom('ap_invoice_lines as line')
    .innerJoin('ap_invoices as invoice', 'invoice.id', 'line.ap_invoice_id')
    .innerJoin('order_items as item', 'item.id', 'line.order_item_id')
    .innerJoin('orders', 'orders.id', 'item.order_id')
    .select(['line.id as ap_invoice_line_id', 'item.id as order_item_id', 'item.order_id'])
    .where('invoice.contract_id', '=', dealings.contract_id)
    .where('invoice.supplier_id', '=', dealings.supplier_id)
    .where('invoice.status', '!=', 'Cancelled')
    .where(
      credits
        ? sql<boolean>`lower(replace(supplier_invoice_ref_no, ' ', '')) = lower(replace(${credits}::words, ' ', ''))`
        : ofOrders,
    )
    .orderBy('line.id', 'desc')
    .execute();
}

export async function candidatesFor(
  ctx: SystemContext,
  dealings: DealingsKey,
  document: StatedDocument,
): Promise<Candidates> {
  const numbers = document.lines.flatMap(({ wo_number }) => wo_number?.toUpperCase() ?? []);
  const named = sql<boolean>`order_number = any(${numbers}::text[]::words[])`;
  const isCredit = document.document_type === 'Credit Note';
  const credited = isCredit ? await creditedLines(ctx, dealings, document, named) : [];
  const which = isCredit
    ? withIds(
        credited.map(({ order_id }) => order_id),
        'orders.id',
      )
    : named;
  return {
    credited,
    items: await orderItemsOf(ctx, dealings, which),
    spots: await ctx.db
      .selectFrom('part_locations')
      .select(['id', 'name'])
      .where('contract_id', '=', dealings.contract_id)
      .execute(),
  };
}

/** An order that is another supplier's gets the same words as one that does not exist. */
function itemsOfOrder(
  { items }: Candidates,
  document: StatedDocument,
  { wo_number, equipment_tag }: StatedLine,
): OrderItem[] {
  if (document.document_type === 'Credit Note' && items.length === 0)
    refuse(
      document.credits
        ? `This supplier has no booked invoice ${document.credits} on this contract`
        : 'It names no invoice that it credits, and no order that has been invoiced',
      'wo_number',
    );
  if (document.document_type === 'Credit Note' && document.credits) return items;
  if (!wo_number) refuse('It names no order', 'wo_number');
  const own = items.filter(({ order_number }) => order_number === wo_number.toUpperCase());
  const { order_number, equipment_tag: tag } =
    own[0] ?? refuse(`This supplier has no issued order ${wo_number} on this contract`, 'wo_number');
  if (equipment_tag && tag && fold(equipment_tag) !== fold(tag))
    refuse(`${order_number} is for ${tag}, not ${equipment_tag}`, 'equipment_tag');
  return own;
}

function fitting(
  items: OrderItem[],
  { order_item_id, order_line, sor_code, description }: StatedLine,
): OrderItem[] {
  if (order_item_id) return items.filter((item) => item.order_item_id === order_item_id);
  const coded = items.filter((item) => sor_code && item.sor_code && fold(item.sor_code) === fold(sor_code));
  if (order_line) return (sor_code ? coded : items).filter(({ line_number }) => line_number === order_line);
  if (coded.length > 0) return coded;
  if (description) return items.filter((item) => plainWords(item.description) === plainWords(description));
  return !sor_code && items.length === 1 ? items : [];
}

function whyUnmatched(
  { order_item_id, order_line, sor_code, description }: StatedLine,
  orderNumber: string,
): [string, string] {
  if (order_item_id) return ["Choose one of the order's lines", 'order_item_id'];
  if (order_line)
    return [
      `${orderNumber} has no line ${order_line}${sor_code ? ` with the rate ${sor_code}` : ''}`,
      'order_line',
    ];
  if (sor_code) return [`${orderNumber} has no line with the rate ${sor_code}`, 'sor_code'];
  return description
    ? [`${orderNumber} has no line "${description}"`, 'description']
    : [`Say which line of ${orderNumber} this is`, 'sor_code'];
}

function spotOf(
  { spots }: Candidates,
  { replaced_location: name, part_location_id }: StatedLine,
): number | undefined {
  if (!name && !part_location_id) return undefined;
  const spot = spots.find((one) =>
    name ? plainWords(one.name) === plainWords(name) : one.id === part_location_id,
  );
  if (spot) return spot.id;
  const known = spots
    .slice(0, 12)
    .map((one) => one.name)
    .join(', ');
  return refuse(
    name
      ? `"${name}" is not one of this contract's part locations${known && `: ${known}`}`
      : "Choose one of this contract's part locations",
    name ? 'replaced_location' : 'part_location_id',
  );
}

function priceOf(line: StatedLine, item: OrderItem): Discounted & { net_amount: string } {
  const { discount = '0', discount_type = 'Percent' } = line;
  if (line.unit_price === undefined && !isZero(discount))
    refuse('Give the unit price that the discount is taken from', 'unit_price');
  const price = { unit_price: line.unit_price ?? item.unit_price, discount, discount_type };
  const reason = whyNotDiscount(price);
  if (reason) refuse(reason, 'discount');
  const net_amount = line.net_amount ?? lineAmount(line.quantity, netUnitPrice(price));
  if (compareDecimals(net_amount, MAX_AMOUNT) > 0)
    refuse(`A line is at most ${formatMoney(MAX_AMOUNT)}`, 'unit_price');
  return { ...price, net_amount };
}

function replacedOn(document: StatedDocument, line: StatedLine, item: OrderItem): string | null {
  if (document.document_type !== 'DORJ') return null;
  if (item.job_id) refuse("This line is a job's, and only verifying the job delivers it", 'sor_code');
  const date = line.replacement_date ?? document.document_date;
  return date > document.document_date
    ? refuse("A part cannot be replaced after its DORJ's date", 'replacement_date')
    : date;
}

/** Finds a line's place on its order, or refuses it. `earlier` are the document's lines before it. */
export function matchLine(
  candidates: Candidates,
  document: StatedDocument,
  line: StatedLine,
  earlier: Match[],
): Match {
  const { document_type: type } = document;
  const items = itemsOfOrder(candidates, document, line);
  const spot = spotOf(candidates, line);
  const hasRoom = (item: OrderItem): boolean => {
    const taken = earlier
      .filter((match) => match.item === item)
      .map(({ quantity }) => quantity)
      .reduce(addDecimals, line.quantity);
    return compareDecimals(taken, quantityLeft(item, type)) <= 0;
  };
  // An order can have one rate on several lines, such as for two landings.
  const fit = (item: OrderItem): number => Number(item.part_location_id === spot) * 2 + Number(hasRoom(item));
  const [found] = fitting(items, line).sort((a, b) => fit(b) - fit(a));
  const [first = notFound('order')] = items;
  if (!found && type !== 'Credit Note') refuse(...whyUnmatched(line, first.order_number));

  const item = found ?? first;
  return {
    item,
    order_id: item.order_id,
    quantity: line.quantity,
    ...priceOf(line, item),
    order_item_id: found?.order_item_id ?? null,
    ap_invoice_line_id:
      candidates.credited.find(({ order_item_id }) => order_item_id === found?.order_item_id)
        ?.ap_invoice_line_id ?? null,
    sor_item_id: found?.sor_item_id ?? null,
    description: found?.description ?? line.description ?? 'Credit',
    unit_of_measurement: found?.unit_of_measurement ?? 'lot',
    part_location_id: spot ?? found?.part_location_id ?? null,
    replacement_date: replacedOn(document, line, item),
  };
}
