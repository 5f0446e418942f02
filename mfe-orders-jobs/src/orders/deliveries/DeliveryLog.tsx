import {
  deliveriesApi,
  type DeliveryLine,
  type Order,
  workingOrderStatuses,
} from '@precinct/shared-api/orders';
import { BulkAction, type ListColumn, ListScreen, messages, NewAction, toast } from '@precinct/shared-ui';
import { type ReactElement, useState } from 'react';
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

const fewerColumns = columns.filter(
  ({ key }) => !['unit_of_measurement', 'logged_by_name', 'source'].includes(key),
);

function howDelivered({ needs_dorj, has_jobs }: Order): string {
  if (needs_dorj) return 'Only endorsed DORJs deliver this order.';
  return has_jobs
    ? 'Verifying a job delivers its line.'
    : 'Completing an order that has no delivery order delivers it in full.';
}

interface DeliveryLogProps {
  order: Order;
  mayUpdate: boolean;
  /** Inside a section of another page. */
  embedded?: boolean;
}

export function DeliveryLog({ order, mayUpdate, embedded }: DeliveryLogProps): ReactElement {
  const [dialog, setDialog] = useState<'new' | DeliveryLine>();
  const canChange =
    mayUpdate && !order.needs_dorj && [...workingOrderStatuses, 'Completed'].includes(order.order_status);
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
        embedded={embedded}
        columns={embedded ? fewerColumns : columns}
        onOpen={canChange ? correct : undefined}
        empty={howDelivered(order)}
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
