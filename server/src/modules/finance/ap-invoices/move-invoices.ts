import type { BulkResult, Selection } from '@precinct/shared-api';
import { invoiceMoves, invoicesApi } from '@precinct/shared-api/finance';
import {
  type Context,
  defineEvent,
  deleteOrRefuse,
  eachOrSkip,
  lockRecord,
  refuse,
  updateRecord,
} from '../../../platform';
import { defineMoves } from '../documents/define-moves';
import { logOnOrders } from './book-invoice';
import { invoiceList, whyNotOnInvoice } from './invoice-list';
import type { StoredInvoice } from './price-invoice';
import { storedLines, unverifyInvoice, verifyInvoice } from './verify-invoice';

/** Before it is cancelled or deleted. */
export const invoiceWithdrawn = defineEvent<{ id: number; words: string }>();

/** Frees a locked invoice's number and quantities, and says so on the orders that it billed. */
async function withdrawInvoice(
  ctx: Context,
  invoice: StoredInvoice,
  how: 'cancelled' | 'deleted',
): Promise<void> {
  if (invoice.status === 'In Payment' || invoice.status === 'Paid')
    refuse(`The invoice is ${invoice.status}`);
  if (invoice.status === 'Verified') await unverifyInvoice(ctx, invoice);
  const words = `${invoice.invoice_number} ${how}`;
  await logOnOrders(ctx, await storedLines(ctx, invoice.id), words);
  await invoiceWithdrawn.publish(ctx, { id: invoice.id, words });
}

export const invoiceMover = defineMoves(invoicesApi.move, {
  table: 'ap_invoices',
  list: invoiceList,
  moves: invoiceMoves,
  nameOf: ({ invoice_number }) => invoice_number,
  whyNot: (actor, row) => whyNotOnInvoice(actor, 'ap_invoice:update', row),
  async apply(ctx, invoice, status) {
    if (status === 'Verified') return verifyInvoice(ctx, invoice);
    if (status === 'Cancelled') await withdrawInvoice(ctx, invoice, 'cancelled');
    await updateRecord(ctx, 'ap_invoices', { id: invoice.id }, { status });
  },
});

export function deleteInvoices(ctx: Context, selection: Selection): Promise<BulkResult> {
  return invoiceList.bulk(ctx, selection, {
    whyNot: (row) => whyNotOnInvoice(ctx.actor, 'ap_invoice:delete', row),
    run: (rows) =>
      eachOrSkip(
        ctx,
        rows,
        ({ invoice_number }) => invoice_number,
        async ({ id }) => {
          await withdrawInvoice(ctx, await lockRecord(ctx, 'ap_invoices', { id }), 'deleted');
          await deleteOrRefuse(ctx, 'ap_invoices', [{ id }], 'It');
        },
      ),
  });
}
