import { type Order, type OrderMove, orderMovesFrom, ordersApi } from '@precinct/shared-api/orders';
import { fieldsOf, FileInput, FormDialog, messages } from '@precinct/shared-ui';
import { Button, Input } from 'antd';
import { type ReactElement, useState } from 'react';

const Field = fieldsOf(ordersApi.setStatus);

const CONSEQUENCES: Partial<Record<OrderMove['to'], string>> = {
  Completed: 'Every line is recorded as delivered in full.',
  Verified: 'You accept the work as done. Finance can then invoice it.',
  Closed: 'Anything that has not been invoiced yet can no longer be.',
  Cancelled: 'This cannot be undone.',
};

/** The officer's own steps lead. Those that are the supplier's can still be recorded for it. */
export function OrderActions({ order }: { order: Order }): ReactElement {
  const [move, setMove] = useState<OrderMove>();
  return (
    <>
      {orderMovesFrom(order.order_status, false)
        .filter(({ undoesWork }) => !(undoesWork && order.is_invoiced))
        .toReversed()
        .map((one) => (
          <Button
            key={one.label}
            type={one.to === 'Verified' ? 'primary' : 'default'}
            onClick={() => setMove(one)}
          >
            {one.label}
          </Button>
        ))}
      {move && (
        <FormDialog
          title={`${move.label}: ${order.order_number}`}
          endpoint={ordersApi.setStatus}
          initial={{ id: order.id, version: order.version, status: move.to }}
          submitLabel={move.label}
          danger={move.to === 'Cancelled'}
          success={messages.updated}
          onClose={() => setMove(undefined)}
        >
          <Field
            name="c_remark"
            label={move.needsReason ? 'Reason' : 'Remark'}
            required={move.needsReason}
            hint={`${CONSEQUENCES[move.to] ?? ''} ${move.hasInternalRemark ? 'Only staff see' : 'The supplier sees'} what you write here.`}
          >
            <Input.TextArea rows={3} />
          </Field>
          <Field name="files" label="Photos and files" hint="The supplier sees these.">
            <FileInput multiple />
          </Field>
        </FormDialog>
      )}
    </>
  );
}
