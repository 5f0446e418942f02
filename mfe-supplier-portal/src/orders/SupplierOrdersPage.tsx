import { type OrderRow, ordersApi } from '@precinct/shared-api/orders';
import { useCan } from '@precinct/shared-auth';
import { DeleteAction, type ListColumn, ListScreen, Page, PeriodFilter, Slot } from '@precinct/shared-ui';
import type { ReactElement } from 'react';
import { orderAddress } from './order-address';

const columns: ListColumn<OrderRow>[] = [
  { key: 'order_number', width: 144 },
  { key: 'order_status', width: 124 },
  { key: 'priority', width: 104 },
  { key: 'sla_status', width: 96 },
  { key: 'description', width: 200, grow: true },
  { key: 'property_name', width: 170, grow: true },
  { key: 'order_issue_date', width: 112 },
  { key: 'total', width: 110 },
];

export default function SupplierOrdersPage(): ReactElement {
  const mayRaise = useCan()('order:allow_supplier_create_order');
  return (
    <Page title="Orders">
      <ListScreen
        name="supplier-order-listing"
        list={ordersApi.list}
        export={ordersApi.export}
        columns={columns}
        link={orderAddress}
        empty="Orders appear here when the estate issues them to your company."
      >
        {mayRaise && <Slot name="order.raise" props={{}} />}
        {mayRaise && <DeleteAction endpoint={ordersApi.delete} />}
        <PeriodFilter column="order_issue_date" />
      </ListScreen>
    </Page>
  );
}
