import type { Slots } from '@precinct/shared-api/federation';
import { ordersApi } from '@precinct/shared-api/orders';
import { useApi } from '@precinct/shared-auth';
import type { ReactNode } from 'react';
import { OrderActions } from './OrderActions';

export default function AmendOrderPart({ orderId }: Slots['order.amend']): ReactNode {
  const { data: order } = useApi(ordersApi.get, { id: orderId });
  return order && <OrderActions order={order} amendsOnly />;
}
