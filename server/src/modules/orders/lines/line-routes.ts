import { type OrderLine, orderItemsApi } from '@precinct/shared-api/orders';
import { type Context, defineList, notFound, type Route, route } from '../../../platform';
import { editOrder } from '../edit-order';
import { lockToAmend } from '../lock-order';
import { linesOf } from '../order-detail';
import { orderList } from '../order-list';
import { storedLines } from './apply-lines';
import type { StoredLine, WantedLine } from './plan-lines';

const lineList = defineList(orderItemsApi.list, ({ db }, { order_id }) => linesOf(db, order_id));

async function changeLines(
  ctx: Context,
  id: number,
  change: (lines: StoredLine[]) => WantedLine[],
): Promise<OrderLine[]> {
  const order = await lockToAmend(ctx, { id });
  await editOrder(ctx, order, {}, change(await storedLines(ctx, id)));
  return linesOf(ctx.db, id).orderBy('line_number').execute();
}

export const lineRoutes: Route[] = [
  route(orderItemsApi.list, async (ctx, input) => {
    await orderList.one(ctx, { id: input.order_id });
    return lineList.page(ctx, input);
  }),

  route(orderItemsApi.create, async (ctx, { order_id, ...line }) => {
    const lines = await changeLines(ctx, order_id, (stored) => [...stored, line]);
    return lines.at(-1) ?? notFound('order line');
  }),

  route(orderItemsApi.update, async (ctx, line) => {
    const found = await ctx.db
      .selectFrom('order_items')
      .select('order_id')
      .where('id', '=', line.id)
      .executeTakeFirst();
    const lines = await changeLines(ctx, found?.order_id ?? 0, (stored) =>
      stored.map((one) => (one.id === line.id ? line : one)),
    );
    return lines.find(({ id }) => id === line.id) ?? notFound('order line');
  }),

  route(orderItemsApi.delete, async (ctx, selection) => {
    await lockToAmend(ctx, { id: selection.order_id });
    return lineList.bulk(ctx, selection, {
      async run(rows) {
        await changeLines(ctx, selection.order_id, (stored) =>
          stored.filter((line) => !rows.some(({ id }) => id === line.id)),
        );
        return { total: rows.length, skipped: [] };
      },
    });
  }),
];
