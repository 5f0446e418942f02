import { sql } from 'kysely';
import { refuse, type Subscription } from '../../../platform';
import { deliveriesReduced, orderMoved } from '../../orders';
import { billableLines } from './billable-orders';

/** Work that has been invoiced can be neither cancelled nor sent back. */
export const guardBilledOrders: Subscription = orderMoved.subscribe(async ({ db }, { order }) => {
  const isSentBack = order.order_status === 'In Progress' && !order.needs_dorj;
  if (order.order_status !== 'Cancelled' && !isSentBack) return;
  const invoice = await db
    .selectFrom('ap_invoices as invoice')
    .innerJoin('ap_invoice_lines as line', 'line.ap_invoice_id', 'invoice.id')
    .innerJoin('order_items as item', 'item.id', 'line.order_item_id')
    .select('invoice_number')
    .where('order_id', '=', order.id)
    .where('status', '!=', 'Cancelled')
    // A verified job stays delivered while its order goes on.
    .$if(isSentBack, (query) => query.where('item.job_id', 'is', null))
    .executeTakeFirst();
  if (invoice)
    refuse(
      `${order.order_number} is billed on ${invoice.invoice_number}, so its work can no longer be undone`,
    );
});

/** Nor can what is delivered fall below what is billed. */
export const guardBilledDeliveries: Subscription = deliveriesReduced.subscribe(
  async ({ db }, { order_id }) => {
    const line = await db
      .selectFrom(billableLines())
      .select('order_line_number')
      .where('order_id', '=', order_id)
      .where(sql<boolean>`qty_billable::numeric < 0`)
      .executeTakeFirst();
    if (line) refuse(`More than that is already invoiced on line ${line.order_line_number}`);
  },
);
