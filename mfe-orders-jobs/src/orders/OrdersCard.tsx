import { anyOf } from '@precinct/shared-api';
import { ordersApi } from '@precinct/shared-api/orders';
import { FiguresCard, formatMoney } from '@precinct/shared-ui';
import type { ReactElement } from 'react';
import { orderAddress } from './order-address';

export default function OrdersCard(): ReactElement {
  return (
    <FiguresCard
      title="Work orders"
      list={ordersApi.list}
      page="/v2/orders/all"
      figures={[
        { label: 'To verify', filter: { order_status: anyOf(['Completed']) } },
        { label: 'Just issued', filter: { order_status: anyOf(['Issued']) } },
        { label: 'Under way', filter: { order_status: anyOf(['Acknowledged', 'In Progress']) } },
        { label: 'All orders', filter: {} },
      ]}
      line={(row) => ({
        to: orderAddress(row),
        name: row.order_number,
        text: row.description,
        end: formatMoney(row.total),
      })}
    />
  );
}
