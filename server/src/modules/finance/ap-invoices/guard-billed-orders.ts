import { refuse, type Subscription } from '../../../platform';
import { orderMoved } from '../../orders';

/** Work that has been invoiced can be neither cancelled nor sent back. */
export const guardBilledOrders: Subscription = orderMoved.subscribe(async ({ db }, { order }) => {
  if (order.order_status !== 'Cancelled' && order.order_status !== 'In Progress') return;
  const invoice = await db
    .selectFrom('ap_invoices as invoice')
    .innerJoin('ap_invoice_lines as line', 'line.ap_invoice_id', 'invoice.id')
    .innerJoin('order_items as item', 'item.id', 'line.order_item_id')
    .select('invoice_number')
    .where('order_id', '=', order.id)
    .where('status', '!=', 'Cancelled')
    .executeTakeFirst();
  if (invoice)
    refuse(
      `${order.order_number} is billed on ${invoice.invoice_number}, so its work can no longer be undone`,
    );
});
