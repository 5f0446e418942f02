import {
  deliveriesApi,
  type DeliveryLine,
  type Order,
  workingOrderStatuses,
} from '@precinct/shared-api/orders';
import { BulkAction, type ListColumn, ListScreen, messages, NewAction, toast } from '@precinct/shared-ui';
import { type ReactElement, useState } from 'react';
import { OrderFrame } from '../OrderFrame';
import { CorrectDeliveryDialog, RecordDeliveryDialog } from './delivery-dialogs';
import { linesToDeliver } from './lines-to-deliver';

const columns: ListColumn<DeliveryLine>[] = [
  { key: 'do_number', width: 136 },
  { key: 'do_ref_number', width: 120 },
  { key: 'log_time', width: 150 },
  { key: 'description', width: 170, grow: true },
  { key: 'quantity', width: 88 },
  { key: 'delivered_quantity', width: 90 },
  { key: 'unit_of_measurement', width: 64 },
  { key: 'source', width: 108 },
  { key: 'logged_by_name', width: 116 },
];

function DeliveryLog({ order, mayUpdate }: { order: Order; mayUpdate: boolean }): ReactElement {
  const [dialog, setDialog] = useState<'new' | DeliveryLine>();
  const canChange = mayUpdate && [...workingOrderStatuses, 'Completed'].includes(order.order_status);
  const close = (): void => setDialog(undefined);
  const correct = (line: DeliveryLine): void =>
    line.source === 'Logged'
      ? setDialog(line)
      : toast.warning('Only a delivery that was logged by hand can be corrected');
  return (
    <>
      <ListScreen
        name="order-delivery-log"
        list={deliveriesApi.list}
        params={{ order_id: order.id }}
        columns={columns}
        onOpen={canChange ? correct : undefined}
        empty={
          order.has_jobs
            ? 'Verifying a job delivers its line.'
            : 'Completing an order that has no delivery order delivers it in full.'
        }
      >
        {canChange && linesToDeliver(order).length > 0 && (
          <NewAction
            endpoint={deliveriesApi.create}
            label="Record delivery"
            onClick={() => setDialog('new')}
          />
        )}
        {canChange && order.has_logged_deliveries && (
          <BulkAction
            endpoint={deliveriesApi.delete}
            label="Take back"
            icon="restore"
            danger
            confirm="Take back these deliveries?"
            success={messages.deleted}
          />
        )}
      </ListScreen>
      {dialog === 'new' && <RecordDeliveryDialog order={order} onClose={close} />}
      {typeof dialog === 'object' && <CorrectDeliveryDialog line={dialog} onClose={close} />}
    </>
  );
}

export default function DeliveryLogPage(): ReactElement {
  return <OrderFrame>{(order, mayUpdate) => <DeliveryLog order={order} mayUpdate={mayUpdate} />}</OrderFrame>;
}
