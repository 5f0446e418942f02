import { type OrderRow, ordersApi } from '@precinct/shared-api/orders';
import { type ListColumn, ListScreen, NewAction, Page } from '@precinct/shared-ui';
import { type ReactElement, useState } from 'react';
import { RaiseOrderDialog } from '../raise-order/RaiseOrderDialog';
import { orderAddress } from './order-address';

const columns: ListColumn<OrderRow>[] = [
  { key: 'order_number', width: 144 },
  { key: 'order_status', width: 124 },
  { key: 'description', width: 230, grow: true },
  { key: 'property_name', width: 185, grow: true },
  { key: 'supplier_name', width: 180, grow: true },
  { key: 'order_issue_date', width: 112 },
  { key: 'total', width: 110 },
];

export default function OrderListPage(): ReactElement {
  const [isRaising, setRaising] = useState(false);
  return (
    <Page title="Work orders">
      <ListScreen
        name="order-listing"
        list={ordersApi.list}
        export={ordersApi.export}
        columns={columns}
        link={orderAddress}
        empty="An officer raises one from a case, or from here."
      >
        <NewAction endpoint={ordersApi.create} label="New order" onClick={() => setRaising(true)} />
      </ListScreen>
      {isRaising && <RaiseOrderDialog onClose={() => setRaising(false)} />}
    </Page>
  );
}
