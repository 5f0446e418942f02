import { type OrderRow, orderStatuses } from '@precinct/shared-api/orders';
import { StatusTag } from '@precinct/shared-ui';
import type { ReactElement } from 'react';

export function OrderStatusTags({ order }: { order: OrderRow }): ReactElement {
  return (
    <>
      <StatusTag status={order.order_status} tones={orderStatuses} />
      {order.is_emergency && <StatusTag status="Emergency" tones={{ Emergency: 'danger' }} />}
    </>
  );
}
