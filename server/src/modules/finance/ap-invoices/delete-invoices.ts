import type { BulkResult } from '@precinct/shared-api';
import { type Context, deleteRecords, logActivity } from '../../../platform';

/** Frees the invoices' numbers and quantities, and says so on the orders that they billed. */
export async function deleteInvoices(ctx: Context, invoices: { id: number }[]): Promise<BulkResult> {
  const billed = await ctx.db
    .selectFrom('ap_invoices as invoice')
    .innerJoin('ap_invoice_lines as line', 'line.ap_invoice_id', 'invoice.id')
    .innerJoin('order_items as item', 'item.id', 'line.order_item_id')
    .select(['invoice.id', 'invoice_number', 'order_id'])
    .distinct()
    .where((where) => where('invoice.id', '=', where.fn.any(where.val(invoices.map(({ id }) => id)))))
    .execute();
  const result = await deleteRecords(ctx, 'ap_invoices', invoices);
  const kept = new Set(result.skipped.map(({ id }) => id));
  for (const { order_id, invoice_number } of billed.filter(({ id }) => !kept.has(id))) {
    await logActivity(ctx, 'orders', order_id, { action: `${invoice_number} deleted`, isInternal: true });
  }
  return result;
}
