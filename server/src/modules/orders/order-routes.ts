import type { Endpoint, ParsedInputOf } from '@precinct/shared-api';
import {
  type Order,
  orderAttachmentTypes,
  ordersApi,
  whySupplierFilesAreLocked,
} from '@precinct/shared-api/orders';
import { sql } from 'kysely';
import type * as z from 'zod';
import {
  type AttachmentOwner,
  type Context,
  lookUp,
  requireContract,
  type Route,
  route,
  saveRemark,
} from '../../platform';
import { coversCategory, isOffered, requireSupplier, supplierCovers, warnOfStopping } from '../contracts';
import { deleteOrders, editOrder, resubmitOrder, setOrderType } from './edit-order';
import { varyOrder, withdrawVariation } from './lines/variations';
import { lockToAmend } from './lock-order';
import { moveOrder } from './move-order';
import { orderDetail } from './order-detail';
import { orderList } from './order-list';
import { orderPdf } from './order-pdf';
import { raiseOrder } from './raise-order';

/** Acts on an order, and answers with it as it then is. */
function action<Input extends z.ZodType<{ id: number }>>(
  endpoint: Endpoint<Input, z.ZodType<Order>>,
  act: (ctx: Context, input: z.output<Input>) => Promise<void>,
): Route {
  return route(endpoint as Endpoint<z.ZodType<{ id: number }>, z.ZodType<Order>>, async (ctx, input) => {
    await act(ctx, input as z.output<Input>);
    return orderDetail(ctx, input);
  });
}

function cancelOrder(
  ctx: Context,
  { remark, reason_id, ...input }: ParsedInputOf<typeof ordersApi.cancel>,
): Promise<void> {
  return moveOrder(
    ctx,
    { ...input, status: 'Cancelled', c_remark: remark, c_reason_id: reason_id },
    'reason_id',
  );
}

export const orderRoutes: Route[] = [
  route(ordersApi.list, orderList.page),
  route(ordersApi.export, orderList.export),
  route(ordersApi.get, orderDetail),
  route(ordersApi.pdf, async (ctx, key) => orderPdf(ctx, await orderDetail(ctx, key))),
  route(ordersApi.create, async (ctx, { confirmed = false, ...input }) => {
    const order = await raiseOrder(ctx, input);
    await warnOfStopping(ctx, [order.equipment_id], confirmed);
    return orderDetail(ctx, order);
  }),
  route(ordersApi.setType, setOrderType),
  route(ordersApi.delete, deleteOrders),
  route(ordersApi.saveRemark, (ctx, { id, remark_type, ...input }) =>
    saveRemark(ctx, { table: 'orders', id, remark_type }, input),
  ),

  action(ordersApi.update, async (ctx, { id, version, lines, ...details }) => {
    const order = await lockToAmend(ctx, { id, version });
    await editOrder(
      ctx,
      order,
      { ...details, order_issue_date: details.order_issue_date ?? order.order_issue_date },
      lines,
    );
  }),
  action(ordersApi.submit, resubmitOrder),
  action(ordersApi.vary, async (ctx, input) =>
    varyOrder(ctx, await lockToAmend(ctx, input), input.reason, input.lines),
  ),
  action(ordersApi.withdrawVariation, async (ctx, key) =>
    withdrawVariation(ctx, await lockToAmend(ctx, key)),
  ),
  action(ordersApi.setStatus, (ctx, input) => moveOrder(ctx, input)),
  action(ordersApi.cancel, cancelOrder),

  route(ordersApi.categories, async (ctx, input) => {
    const { contract_id, supplier_id } = input;
    await requireContract(ctx, contract_id);
    if (supplier_id) await requireSupplier(ctx, contract_id, supplier_id);
    const isCovered = supplier_id
      ? supplierCovers(contract_id, supplier_id, coversCategory(sql`category.tree_key`))
      : sql.lit(true);
    const categories = ctx.db
      .selectFrom('service_categories as category')
      .leftJoin('service_categories as parent', 'parent.id', 'category.parent_id')
      .select(['category.id', 'category.name', 'parent.path as detail'])
      .where('category.contract_id', '=', contract_id)
      .$if(input.id === undefined, (query) => query.where(isOffered('category')).where(isCovered));
    return lookUp(ctx, categories, input);
  }),
];

export const orderAttachments: AttachmentOwner = {
  table: 'orders',
  changePermission: 'order:update',
  logPermission: 'order:allow_manual_activity_log',
  types: orderAttachmentTypes,
  async find(ctx, id) {
    const order = await orderList.one(ctx, { id });
    const isLocked = ctx.actor.isSupplier && order.issued_at !== null;
    return { ...order, whyLocked: isLocked ? whySupplierFilesAreLocked(order.order_status) : undefined };
  },
};
