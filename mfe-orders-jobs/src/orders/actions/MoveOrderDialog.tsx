import { type Order, type OrderMove, ordersApi } from '@precinct/shared-api/orders';
import { fieldsOf, FileInput, FormDialog, messages } from '@precinct/shared-ui';
import { Input } from 'antd';
import type { ReactElement } from 'react';

const Field = fieldsOf(ordersApi.setStatus);

function consequenceOf({ to }: OrderMove, order: Order): string {
  if (to === 'Verified') return 'You accept the work as done. Finance can then invoice it.';
  if (to === 'Closed') return 'Anything that has not been invoiced yet can no longer be.';
  if (to !== 'Completed') return '';
  if (order.has_logged_deliveries) return 'Only the quantities in the delivery log count as delivered.';
  return order.has_jobs
    ? "A job's line is delivered when that job is verified."
    : 'Every line is recorded as delivered in full.';
}

interface MoveOrderDialogProps {
  order: Order;
  move: OrderMove;
  onClose: () => void;
}

export function MoveOrderDialog({ order, move, onClose }: MoveOrderDialogProps): ReactElement {
  return (
    <FormDialog
      title={`${move.label}: ${order.order_number}`}
      endpoint={ordersApi.setStatus}
      initial={{ id: order.id, version: order.version, status: move.to }}
      submitLabel={move.label}
      success={messages.updated}
      onClose={onClose}
    >
      <Field
        name="c_remark"
        label={move.needsReason ? 'Reason' : 'Remark'}
        required={move.needsReason}
        hint={`${consequenceOf(move, order)} ${move.hasInternalRemark ? 'Only staff see' : 'The supplier sees'} what you write here.`}
      >
        <Input.TextArea rows={3} />
      </Field>
      <Field name="files" label="Photos and files" hint="The supplier sees these.">
        <FileInput multiple />
      </Field>
    </FormDialog>
  );
}
