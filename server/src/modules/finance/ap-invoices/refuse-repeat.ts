import { anyOf } from '@precinct/shared-api';
import { financeDocuments } from '@precinct/shared-api/finance';
import { sql } from 'kysely';
import { type Condition, type Context, refuse, refuseWithLink, type SystemContext } from '../../../platform';
import { invoiceList } from './invoice-list';
import type { StoredInvoice } from './price-invoice';

const alreadyBooked = (reference: string): string => `The supplier's invoice ${reference} is already booked`;

/** Case and spaces do not count. */
const isNumbered = (column: string, reference: string): Condition =>
  sql<boolean>`lower(replace(${sql.id(column)}, ' ', '')) = lower(replace(${reference}::words, ' ', ''))`;

/** The live invoice that has this number of this supplier's. */
export function bookedAs(
  { db }: SystemContext,
  supplierId: number,
  reference: string,
): Promise<StoredInvoice | undefined> {
  return db
    .selectFrom('ap_invoices')
    .selectAll()
    .where('supplier_id', '=', supplierId)
    .where('status', '!=', 'Cancelled')
    .where(isNumbered('supplier_invoice_ref_no', reference))
    .executeTakeFirst();
}

/** A bill that is booked as an invoice cannot be an expense too. */
export async function refuseIfInvoiced(
  ctx: Context,
  supplierId: number,
  reference: string,
  field: string,
  ownId?: number,
): Promise<void> {
  const first = await bookedAs(ctx, supplierId, reference);
  if (!first || first.id === ownId) return;
  if ((await invoiceList.count(ctx, { filter: { id: anyOf([first.id]) } })) === 0)
    refuse(`${alreadyBooked(reference)}, outside your duties`, field);
  refuseWithLink(`${alreadyBooked(reference)}, as ${first.invoice_number}`, field, {
    label: first.invoice_number,
    address: `${financeDocuments.Invoice.address}/${first.id}`,
  });
}

export async function refuseRepeat(
  ctx: Context,
  supplierId: number,
  reference: string,
  ownId?: number,
): Promise<void> {
  const field = 'supplier_invoice_ref_no';
  await refuseIfInvoiced(ctx, supplierId, reference, field, ownId);
  const expense = await ctx.db
    .selectFrom('expenses')
    .select('id')
    .where('supplier_id', '=', supplierId)
    .where('status', 'not in', ['Draft', 'Cancelled'])
    .where(isNumbered('reference', reference))
    .executeTakeFirst();
  if (expense) refuse(`${alreadyBooked(reference)}, as an expense`, field);
}
