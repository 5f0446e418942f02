import { compareDecimals, formatNumber, lineAmount } from '@precinct/shared-api';
import {
  type Context,
  deleteOrRefuse,
  insertRecords,
  refuse,
  updateRecord,
  updateRecords,
} from '../../../platform';
import type { StoredOrder } from '../order-events';
import { type LineChange, type StoredLine, totalAfter } from './plan-lines';

export function storedLines({ db }: Context, orderId: number): Promise<StoredLine[]> {
  return db
    .selectFrom('order_items')
    .selectAll()
    .where('order_id', '=', orderId)
    .orderBy('line_number')
    .execute();
}

export function checkDelivered(stored: StoredLine[], changes: LineChange[]): void {
  for (const { order_item_id, quantity } of changes) {
    const line = stored.find(({ id }) => id === order_item_id);
    if (line && compareDecimals(quantity, line.qty_delivered) < 0)
      refuse(
        `Line ${line.line_number} cannot fall below the ${formatNumber(line.qty_delivered)} delivered`,
        'lines',
      );
  }
}

/** Writes the changes, and the order's new total. */
export async function applyLines(
  ctx: Context,
  order: StoredOrder,
  changes: LineChange[],
): Promise<StoredOrder> {
  if (changes.length === 0) return order;
  const stored = await storedLines(ctx, order.id);
  checkDelivered(stored, changes);
  const edits = changes.map(
    ({
      order_item_id,
      sor_item_id,
      fm_code_id,
      job_id,
      description,
      unit_of_measurement,
      unit_price,
      quantity,
    }) => ({
      before: stored.find(({ id }) => id === order_item_id),
      isRemoved: compareDecimals(quantity, '0') === 0,
      values: {
        sor_item_id,
        fm_code_id,
        job_id,
        description,
        unit_of_measurement,
        unit_price,
        quantity,
        net_amount: lineAmount(quantity, unit_price),
      },
    }),
  );
  const last = stored.at(-1)?.line_number ?? 0;
  await deleteOrRefuse(
    ctx,
    'order_items',
    edits.flatMap(({ before, isRemoved }) => (before && isRemoved ? before : [])),
    'A line',
  );
  await updateRecords(
    ctx,
    'order_items',
    edits.flatMap(({ before, isRemoved, values }) =>
      before && !isRemoved ? { before, changes: values } : [],
    ),
  );
  await insertRecords(
    ctx,
    'order_items',
    edits
      .filter(({ before }) => !before)
      .map(({ values }, at) => ({ ...values, order_id: order.id, line_number: last + at + 1 })),
  );
  return updateRecord(ctx, 'orders', { id: order.id }, { total: totalAfter(order.total, changes) });
}
