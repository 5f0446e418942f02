import { compareDecimals, field } from '@precinct/shared-api';
import { deliveriesApi, type DeliveryLine, type Order } from '@precinct/shared-api/orders';
import {
  DecimalInput,
  FieldRow,
  fieldsOf,
  FileInput,
  formatNumber,
  FormDialog,
  LinesTable,
  messages,
  MomentInput,
} from '@precinct/shared-ui';
import { Alert, Form } from 'antd';
import { type ReactElement, useState } from 'react';
import { linesToDeliver, type OpenLine } from './lines-to-deliver';
import '../order-note.css';

const Field = fieldsOf(deliveriesApi.update);

const isNone = (quantity: unknown): boolean => Number(quantity ?? 0) === 0;

function DeliveryFields({ timeZone, timeHint }: { timeZone: string; timeHint?: string }): ReactElement {
  return (
    <>
      <FieldRow>
        <Field name="do_ref_number" label="Supplier's reference" />
        <Field name="log_time" label="Delivered" hint={timeHint}>
          <MomentInput timeZone={timeZone} />
        </Field>
      </FieldRow>
      <Field name="photos" label="Photos and files" hint="They are attached to the order.">
        <FileInput multiple />
      </Field>
    </>
  );
}

/** Checked here, because lines left empty are not sent, so the server would name an error by another position. */
function quantityCell({ remaining, line_number }: OpenLine, at: number): ReactElement {
  function validator(_: unknown, typed: unknown): Promise<void> {
    if (isNone(typed)) return Promise.resolve();
    const { data, error } = field.quantity.safeParse(typed);
    if (data === undefined) return Promise.reject(new Error(error.issues[0]?.message));
    return compareDecimals(data, remaining) > 0
      ? Promise.reject(new Error(`At most ${remaining}`))
      : Promise.resolve();
  }
  return (
    <Form.Item name={['line_items', at, 'delivered_quantity']} rules={[{ validator }]} style={{ margin: 0 }}>
      <DecimalInput aria-label={`Delivered now, line ${line_number}`} />
    </Form.Item>
  );
}

export function RecordDeliveryDialog({
  order,
  onClose,
}: {
  order: Order;
  onClose: () => void;
}): ReactElement {
  // The form's rows are matched to these by position, so they must not follow a refresh.
  const [lines] = useState(() => linesToDeliver(order));
  const isAssumed = !order.has_logged_deliveries && lines.some((line) => !isNone(line.qty_delivered));
  return (
    <FormDialog
      title="Record a delivery order"
      width={720}
      endpoint={deliveriesApi.create}
      initial={{
        order_id: order.id,
        line_items: lines.map(({ id, remaining }) => ({ order_item_id: id, delivered_quantity: remaining })),
      }}
      toInput={(values) => ({
        ...values,
        line_items: values.line_items.filter((line) => !isNone(line.delivered_quantity)),
      })}
      success={messages.added}
      onClose={onClose}
    >
      {isAssumed && (
        <Alert
          showIcon
          type="warning"
          style={{ marginBottom: 12 }}
          title="Completing the order delivered it in full. What you record here replaces that delivery order."
        />
      )}
      <LinesTable
        lines={lines}
        columns={[
          { key: 'description', label: 'Work' },
          { key: 'quantity', label: 'Ordered', kind: 'number', width: 80 },
          { key: 'remaining', label: 'Remaining', kind: 'number', width: 90 },
          { key: 'unit_of_measurement', label: 'Unit', width: 70 },
          { key: 'id', label: 'Delivered now', kind: 'number', width: 130, render: quantityCell },
        ]}
      />
      <p className="order-note">
        Clear a line that was not delivered. Once an order has a delivery order, only the quantities recorded
        here can be invoiced.
      </p>
      <DeliveryFields timeZone={order.time_zone} timeHint="Now, if left empty." />
    </FormDialog>
  );
}

export function CorrectDeliveryDialog({
  line,
  onClose,
}: {
  line: DeliveryLine;
  onClose: () => void;
}): ReactElement {
  const { id, do_ref_number, log_time } = line;
  return (
    <FormDialog
      title={`Correct ${line.do_number}`}
      endpoint={deliveriesApi.update}
      initial={{ id, do_ref_number, log_time, delivered_quantity: formatNumber(line.delivered_quantity) }}
      success={messages.updated}
      onClose={onClose}
    >
      <Field
        name="delivered_quantity"
        label="Quantity"
        required
        hint={`${line.description}: ${formatNumber(line.quantity)} ${line.unit_of_measurement} ordered.`}
      >
        <DecimalInput />
      </Field>
      <DeliveryFields timeZone={line.time_zone} />
    </FormDialog>
  );
}
