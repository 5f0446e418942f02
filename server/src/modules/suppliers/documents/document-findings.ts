import {
  addDecimals,
  compareDecimals,
  formatMoney,
  formatNumber,
  isZero,
  lineAmount,
  subtractMoney,
  sumMoney,
} from '@precinct/shared-api';
import type { Finding, IncomingType } from '@precinct/shared-api/suppliers';
import { type Stored, type SystemContext, withIds } from '../../../platform';
import { bookedAs } from '../../finance';
import { type Dealings, dealingsOf, gstOn } from '../dealings';
import { warrantyFindings } from '../warranty-check';
import { type OrderItem, orderItemsOf, quantityLeft } from './order-items';
import type { MatchedDocument, MatchedLine } from './stated-document';

type Checked = Pick<MatchedDocument, 'document_type' | 'document_date' | 'gst' | 'lines'>;
type Found = Omit<Finding, 'line_number'>;

function priceFinding(type: IncomingType, line: MatchedLine, item: OrderItem): Found[] {
  const agreed = lineAmount(line.quantity, item.unit_price);
  if (compareDecimals(line.net_amount, agreed) === 0) return [];
  const source = item.needs_dorj
    ? 'the approved price'
    : item.sor_item_id
      ? "the contract's rate"
      : "the order's price";
  const message = `It comes to ${formatMoney(line.net_amount)}, where ${source} of ${formatMoney(item.unit_price)} a unit gives ${formatMoney(agreed)}`;
  return [{ kind: 'Price', message, is_blocking: type === 'Invoice' }];
}

/** `quantity` includes the document's earlier lines for the same line of the order. */
function quantityFinding(type: IncomingType, quantity: string, item: OrderItem): Found[] {
  if (compareDecimals(quantity, quantityLeft(item, type)) <= 0) return [];
  const ordered = `${formatNumber(item.quantity)} ordered on ${item.order_number}`;
  if (compareDecimals(quantity, item.quantity) > 0)
    return [
      {
        kind: 'Quantity',
        message: `${formatNumber(quantity)} is more than the ${ordered}`,
        is_blocking: true,
      },
    ];
  return type === 'DORJ'
    ? [
        {
          kind: 'Quantity',
          message: `Of the ${ordered}, ${formatNumber(item.qty_reported)} is on earlier deliveries`,
          is_blocking: true,
        },
      ]
    : [
        {
          kind: 'Already billed',
          message: `Of the ${ordered}, ${formatNumber(item.qty_billed)} is billed on ${item.billed_on}`,
          is_blocking: true,
        },
      ];
}

async function gstFinding(ctx: SystemContext, dealings: Dealings, document: Checked): Promise<Finding[]> {
  const { taxes } = await gstOn(
    ctx,
    dealings,
    document.document_date,
    document.lines.map(({ net_amount }) => net_amount),
  );
  const ours = sumMoney(taxes);
  const tolerance = isZero(ours) ? '0' : dealings.tax_tolerance;
  if (compareDecimals(subtractMoney(document.gst, ours).replace('-', ''), tolerance) <= 0) return [];
  const why = dealings.is_gst_registered
    ? `it works out at ${formatMoney(ours)}`
    : `${dealings.name} is not GST-registered`;
  return [
    {
      line_number: null,
      kind: 'GST',
      message: `It states GST of ${formatMoney(document.gst)}, but ${why}`,
      is_blocking: document.document_type !== 'DORJ',
    },
  ];
}

/** What a reviewer would question. A credit note is checked against its invoice when it is accepted. */
export async function findingsOn(
  ctx: SystemContext,
  dealings: Dealings,
  document: Checked,
  items: OrderItem[],
): Promise<Finding[]> {
  const { document_type: type } = document;
  if (type === 'Credit Note') return gstFinding(ctx, dealings, document);

  const soFar = new Map<OrderItem, string>();
  const paired = document.lines.map((line) => ({
    line,
    item: items.find(({ order_item_id }) => order_item_id === line.order_item_id),
  }));
  const ofLines = paired.flatMap(({ line, item }): Finding[] => {
    const { line_number } = line;
    if (!item)
      return [
        {
          line_number,
          kind: 'Quantity',
          message: 'A variation has removed this line from the order',
          is_blocking: true,
        },
      ];
    const quantity = addDecimals(soFar.get(item) ?? '0', line.quantity);
    soFar.set(item, quantity);
    return [...priceFinding(type, line, item), ...quantityFinding(type, quantity, item)].map((found) => ({
      line_number,
      ...found,
    }));
  });
  const parts = paired.flatMap(({ line, item }) =>
    item
      ? { ...line, equipment_id: item.equipment_id, date: line.replacement_date ?? item.order_issue_date }
      : [],
  );
  const findings = [
    ...(await gstFinding(ctx, dealings, document)),
    ...ofLines,
    ...(await warrantyFindings(ctx, dealings.supplier_id, parts)),
  ];
  return findings.sort((a, b) => (a.line_number ?? 0) - (b.line_number ?? 0));
}

export type StoredDocument = Stored<'incoming_documents'>;

export const isOpen = ({ status, was_booked }: StoredDocument): boolean =>
  status !== 'Rejected' && !was_booked;

export function itemsBehind(
  ctx: SystemContext,
  document: StoredDocument,
  lines: MatchedLine[],
): Promise<OrderItem[]> {
  return orderItemsOf(
    ctx,
    document,
    withIds(
      lines.map(({ order_id }) => order_id),
      'orders.id',
    ),
    document.id,
  );
}

/** Until it has had its effect, the check is made afresh. Afterwards it shows what the reviewer saw. */
export async function currentFindings(
  ctx: SystemContext,
  document: StoredDocument,
  lines: MatchedLine[],
): Promise<Finding[]> {
  if (!isOpen(document)) return document.findings;
  const findings = await findingsOn(
    ctx,
    await dealingsOf(ctx, document),
    { ...document, lines },
    await itemsBehind(ctx, document, lines),
  );
  const twin =
    document.document_type === 'Invoice' &&
    (await bookedAs(ctx, document.supplier_id, document.document_number));
  if (!twin) return findings;
  return [
    {
      line_number: null,
      kind: 'Already billed',
      message: `This number is booked as ${twin.invoice_number}`,
      is_blocking: true,
    },
    ...findings,
  ];
}
