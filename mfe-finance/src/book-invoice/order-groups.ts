import { addDecimals } from '@precinct/shared-api';
import type { BillableOrder, StoredInvoiceLine } from '@precinct/shared-api/finance';

export interface OfferedLine {
  order_item_id: number;
  item_description: string;
  unit_price: string;
  qty_delivered: string;
  /** What other invoices have left. */
  qty_billable: string;
  billable_amount: string;
  /** What ticking it bills. */
  quantity: string;
}

export interface OrderGroup {
  id: number;
  order_number: string;
  description?: string;
  order_issue_date?: string;
  lines: OfferedLine[];
}

/** By order: the lines that an invoice already has, then whatever else can be billed. */
export function orderGroups(
  booked: readonly StoredInvoiceLine[],
  billable: readonly BillableOrder[],
): OrderGroup[] {
  const groups = new Map<number, OrderGroup>();
  for (const line of booked) {
    const group = groups.get(line.order_id) ?? {
      id: line.order_id,
      order_number: line.order_number,
      lines: [],
    };
    groups.set(group.id, { ...group, lines: [...group.lines, { ...line, qty_billable: line.quantity }] });
  }
  for (const order of billable) {
    const lines = new Map(groups.get(order.id)?.lines.map((line) => [line.order_item_id, line]));
    for (const line of order.lines) {
      const own = lines.get(line.order_item_id)?.quantity;
      lines.set(line.order_item_id, {
        ...line,
        qty_billable: addDecimals(line.qty_billable, own ?? '0'),
        quantity: own ?? line.qty_billable,
      });
    }
    groups.set(order.id, { ...order, lines: [...lines.values()] });
  }
  return [...groups.values()];
}
