import type { RaisedOrder } from '@precinct/shared-api/jobs';
import { orderStatuses } from '@precinct/shared-api/orders';
import { StatusTag } from '@precinct/shared-ui';
import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { orderAddress } from '../../orders/order-address';

export function RaisedOrders({
  orders,
  onOpen,
}: {
  orders: RaisedOrder[];
  onOpen: () => void;
}): ReactElement {
  return (
    <ul aria-label="Orders raised" style={{ maxHeight: 320, overflowY: 'auto', lineHeight: '26px' }}>
      {orders.map((order) => (
        <li key={order.id}>
          <Link to={orderAddress(order)} onClick={onOpen}>
            {order.order_number}
          </Link>{' '}
          <StatusTag status={order.order_status} tones={orderStatuses} />
        </li>
      ))}
    </ul>
  );
}
