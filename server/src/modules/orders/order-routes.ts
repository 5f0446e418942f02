import { orderAttachmentTypes, ordersApi, whySupplierFilesAreLocked } from '@precinct/shared-api/orders';
import { type AttachmentOwner, type Route, route } from '../../platform';
import { moveOrder } from './move-order';
import { orderDetail, orderList } from './order-list';
import { orderPdf } from './order-pdf';
import { raiseOrder } from './raise-order';

export const orderRoutes: Route[] = [
  route(ordersApi.list, orderList.page),
  route(ordersApi.export, orderList.export),
  route(ordersApi.get, orderDetail),
  route(ordersApi.pdf, async (ctx, key) => orderPdf(ctx, await orderDetail(ctx, key))),
  route(ordersApi.create, async (ctx, input) => orderDetail(ctx, { id: await raiseOrder(ctx, input) })),
  route(ordersApi.setStatus, async (ctx, input) => {
    await moveOrder(ctx, input);
    return orderDetail(ctx, input);
  }),
];

export const orderAttachments: AttachmentOwner = {
  table: 'orders',
  changePermission: 'order:update',
  types: orderAttachmentTypes,
  async find(ctx, id) {
    const order = await orderList.one(ctx, { id });
    return {
      ...order,
      whyLocked: ctx.actor.isSupplier ? whySupplierFilesAreLocked(order.order_status) : undefined,
    };
  },
};
