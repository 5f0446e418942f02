import { addDays, compareDecimals, formatMoney } from '@precinct/shared-api';
import type { Finding } from '@precinct/shared-api/suppliers';
import { sql } from 'kysely';
import type { SystemContext } from '../../../platform';
import type { Rate } from '../../contracts';
import { maySharePlace, warrantyFindings } from '../warranty-check';
import { type PricedRequestLine, ratesFor, type RequestKey } from './price-request';

const RECENT_DAYS = 30;

function priceFindings(lines: PricedRequestLine[], rates: Rate[]): Finding[] {
  return lines.flatMap(({ line_number, sor_item_id, unit_price }) => {
    const rate = rates.find(({ id }) => id === sor_item_id);
    if (rate && compareDecimals(rate.unit_price, unit_price) === 0) return [];
    const message = rate
      ? `${formatMoney(unit_price)} a unit, where the contract's rate is ${formatMoney(rate.unit_price)}`
      : 'The contract no longer has a price for this rate';
    return { line_number, kind: 'Price', message, is_blocking: false };
  });
}

/** The supplier's own earlier requests for the same part of this lift: those under way, and those of the last month. */
async function repeatFindings(
  { db }: SystemContext,
  request: RequestKey,
  lines: PricedRequestLine[],
): Promise<Finding[]> {
  const earlier = await db
    .selectFrom('lmu_requests as other')
    .innerJoin('lmu_request_lines as line', 'line.lmu_approval_request_id', 'other.id')
    .leftJoin('orders', 'orders.id', 'other.order_id')
    .select(['approval_request_number', 'sor_item_id', 'part_location_id'])
    .select(
      sql<string | null>`(
        select min(supplier_invoice_ref_no) from order_items item
        join ap_invoice_lines billed on billed.order_item_id = item.id
        join ap_invoices invoice on invoice.id = billed.ap_invoice_id and invoice.status <> 'Cancelled'
        where item.order_id = orders.id and item.sor_item_id = line.sor_item_id
      )`.as('invoice'),
    )
    .where('other.equipment_id', '=', request.equipment_id)
    .where('other.supplier_id', '=', request.supplier_id)
    .where('other.id', '!=', request.id ?? 0)
    .where('other.status', 'in', ['Submitted', 'Approved'])
    .where(
      sql<boolean>`(orders.verified_at is null or orders.verified_at >= ${addDays(request.request_date, -RECENT_DAYS)}::text::date)`,
    )
    .orderBy('other.id', 'desc')
    .execute();

  return lines.flatMap(({ line_number, sor_item_id, part_location_id }) => {
    const same = earlier.find(
      (other) => other.sor_item_id === sor_item_id && maySharePlace(other.part_location_id, part_location_id),
    );
    if (!same) return [];
    const where = `The same work on this lift is on ${same.approval_request_number}`;
    return same.invoice
      ? {
          line_number,
          kind: 'Already billed',
          message: `${where}, billed on invoice ${same.invoice}`,
          is_blocking: false,
        }
      : { line_number, kind: 'Already requested', message: where, is_blocking: false };
  });
}

export async function requestFindings(
  ctx: SystemContext,
  request: RequestKey,
  lines: PricedRequestLine[],
): Promise<Finding[]> {
  const { equipment_id, request_date: date } = request;
  const findings = [
    ...priceFindings(lines, await ratesFor(ctx, request, lines)),
    ...(await repeatFindings(ctx, request, lines)),
    ...(await warrantyFindings(
      ctx,
      request.supplier_id,
      lines.map((line) => ({ ...line, equipment_id, date, order_id: null })),
    )),
  ];
  return findings.sort((a, b) => (a.line_number ?? 0) - (b.line_number ?? 0));
}
