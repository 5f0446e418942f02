import { type Order, orderMovesFrom, ordersApi, type OrderStatus } from '@precinct/shared-api/orders';
import { ApiFailure, useAction } from '@precinct/shared-auth';
import { fieldsOf, FileInput, FormDialog, messages, toast } from '@precinct/shared-ui';
import { Button, Input } from 'antd';
import { type ReactElement, useState } from 'react';

const Field = fieldsOf(ordersApi.setStatus);

/** Acknowledging and starting take one click. Completing asks for the evidence. */
export function SupplierOrderActions({
  order: { id, version, order_number, order_status },
}: {
  order: Order;
}): ReactElement {
  const [isCompleting, setCompleting] = useState(false);
  const { run, isRunning } = useAction(ordersApi.setStatus);

  async function move(status: OrderStatus): Promise<void> {
    if (status === 'Completed') setCompleting(true);
    else if (!((await run({ id, status })) instanceof ApiFailure)) toast.success(messages.updated);
  }

  return (
    <>
      {orderMovesFrom(order_status, true).map(({ label, to }, index) => (
        <Button
          key={to}
          type={index === 0 ? 'primary' : 'default'}
          disabled={isRunning}
          onClick={() => void move(to)}
        >
          {label}
        </Button>
      ))}
      {isCompleting && (
        <FormDialog
          title={`Complete ${order_number}`}
          endpoint={ordersApi.setStatus}
          initial={{ id, version, status: 'Completed' }}
          submitLabel="Complete"
          success={messages.updated}
          onClose={() => setCompleting(false)}
        >
          <Field
            name="files"
            label="Photos of the finished work"
            hint="The officer looks at these before verifying the order."
          >
            <FileInput multiple />
          </Field>
          <Field name="c_remark" label="What was done">
            <Input.TextArea rows={3} />
          </Field>
        </FormDialog>
      )}
    </>
  );
}
