import { type OrderRow, ordersApi, type OrderType, orderTypes } from '@precinct/shared-api/orders';
import {
  BulkFormAction,
  ChoiceInput,
  DeleteAction,
  fieldsOf,
  type ListColumn,
  ListScreen,
  messages,
  NewAction,
  Page,
  PeriodFilter,
} from '@precinct/shared-ui';
import { type ReactElement, useState } from 'react';
import { RaiseOrderDialog } from '../../raise-order/RaiseOrderDialog';
import { orderAddress } from '../order-address';

const Field = fieldsOf(ordersApi.setType);

const columns: ListColumn<OrderRow>[] = [
  { key: 'order_number', width: 144 },
  { key: 'order_status', width: 140 },
  { key: 'sla_status', width: 96 },
  { key: 'description', width: 170, grow: true },
  { key: 'property_name', width: 140, grow: true },
  { key: 'supplier_name', width: 130, grow: true },
  { key: 'order_issue_date', width: 112 },
  { key: 'total', width: 106 },
];

/** Planned work is timed by its jobs, and has no SLA. */
const preventiveColumns = columns.filter(({ key }) => key !== 'sla_status');

export function OrderList({ type }: { type?: OrderType }): ReactElement {
  const [isRaising, setRaising] = useState(false);
  const isPlanned = type === 'Preventive';
  return (
    <Page title={type ? `${type} orders` : 'Work orders'}>
      <ListScreen
        name={type ? `order-listing-${type.toLowerCase()}` : 'order-listing'}
        list={ordersApi.list}
        export={ordersApi.export}
        params={{ order_type: type }}
        columns={isPlanned ? preventiveColumns : columns}
        link={orderAddress}
        empty={`An officer raises one from ${isPlanned ? 'the job list' : 'a case or an issue'}, or from here.`}
      >
        <NewAction endpoint={ordersApi.create} label="New order" onClick={() => setRaising(true)} />
        <BulkFormAction
          endpoint={ordersApi.setType}
          label="Change type"
          icon="replace"
          success={messages.updated}
        >
          <Field
            name="new_order_type"
            label="New type"
            required
            hint="Only Draft and Rejected orders change. Each gets a new number."
          >
            <ChoiceInput choices={orderTypes.filter((one) => one !== type)} />
          </Field>
        </BulkFormAction>
        <DeleteAction endpoint={ordersApi.delete} />
        <PeriodFilter column="order_issue_date" />
      </ListScreen>
      {isRaising && <RaiseOrderDialog type={type} onClose={() => setRaising(false)} />}
    </Page>
  );
}
