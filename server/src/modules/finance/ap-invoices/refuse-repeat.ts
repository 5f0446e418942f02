import { anyOf } from '@precinct/shared-api';
import { financeDocuments } from '@precinct/shared-api/finance';
import { sql } from 'kysely';
import { type Context, refuse, refuseWithLink, type SystemContext } from '../../../platform';
import { invoiceList } from './invoice-list';
import type { StoredInvoice } from './price-invoice';

/** The live invoice that has this number of this supplier's. Case and spaces do not count. */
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
    .where(
      sql<boolean>`lower(replace(supplier_invoice_ref_no, ' ', '')) = lower(replace(${reference}::words, ' ', ''))`,
    )
    .executeTakeFirst();
}

export async function refuseRepeat(
  ctx: Context,
  supplierId: number,
  reference: string,
  ownId?: number,
): Promise<void> {
  const first = await bookedAs(ctx, supplierId, reference);
  if (!first || first.id === ownId) return;
  const [field, words] = ['supplier_invoice_ref_no', `The supplier's invoice ${reference} is already booked`];
  if ((await invoiceList.count(ctx, { filter: { id: anyOf([first.id]) } })) === 0)
    refuse(`${words}, outside your duties`, field);
  refuseWithLink(`${words}, as ${first.invoice_number}`, field, {
    label: first.invoice_number,
    address: `${financeDocuments.Invoice.address}/${first.id}`,
  });
}
