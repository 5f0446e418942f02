import { formatInstant, formatMoney } from '@precinct/shared-api';
import type { TriggerOf } from '@precinct/shared-api/notifications';
import type { OrderStatus } from '@precinct/shared-api/orders';
import { type Subscription, withIds } from '../../platform';
import { defineNotices } from '../notifications';
import { orderMoved } from './order-events';

export const orderNotices = defineNotices('order', async ({ db }, ids) => {
  const orders = await db
    .selectFrom('orders')
    .innerJoin('contracts', 'contracts.id', 'orders.contract_id')
    .innerJoin('properties', 'properties.id', 'orders.property_id')
    .innerJoin('organizations as supplier', 'supplier.id', 'orders.supplier_id')
    .selectAll('orders')
    .select(['time_zone', 'root_path', 'supplier.name as supplier'])
    .where(withIds(ids, 'orders.id'))
    .execute();
  return orders.map(
    ({
      id,
      contract_id,
      property_id,
      supplier_id,
      order_number,
      description,
      priority,
      supplier,
      ...order
    }) => ({
      ids: [id],
      contract_id,
      property_id,
      supplier_id,
      state: order.order_status,
      page: `/v2/orders/${id}/info`,
      supplierPage: `/supplier-portal/orders/${id}`,
      values: {
        order_number,
        description,
        priority,
        supplier,
        status: order.order_status,
        location: order.root_path,
        total: formatMoney(order.total),
        due: order.complete_by && formatInstant(order.complete_by, order.time_zone),
      },
      users: { 'Person in charge': [order.fm_officer_id], Author: [order.created_by] },
    }),
  );
});

const TRIGGERS: Partial<Record<OrderStatus, TriggerOf<'order'>>> = {
  Issued: 'order_issued',
  Acknowledged: 'order_acknowledged',
  Completed: 'order_completed',
  Verified: 'order_verified',
  Cancelled: 'order_cancelled',
};

/** The supplier hears nothing of an order that was never issued. */
export const tellOfOrders: Subscription = orderMoved.subscribe(async (ctx, { order }) => {
  const trigger = TRIGGERS[order.order_status];
  // Nobody verifies by hand what DORJs deliver.
  if (trigger === 'order_completed' && order.needs_dorj) return;
  if (trigger && order.issued_at) await orderNotices.send(ctx, trigger, [order.id], order.cancel_remark);
});
