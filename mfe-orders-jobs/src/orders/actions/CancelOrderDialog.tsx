import '../order-note.css';
import { type Order, ordersApi } from '@precinct/shared-api/orders';
import { referencesApi } from '@precinct/shared-api/platform';
import { fieldsOf, FileInput, FormDialog, messages, Picker } from '@precinct/shared-ui';
import { Input } from 'antd';
import type { ReactElement } from 'react';

const Field = fieldsOf(ordersApi.cancel);

export function CancelOrderDialog({ order, onClose }: { order: Order; onClose: () => void }): ReactElement {
  const isShared = order.issued_at !== null || order.is_by_supplier;
  return (
    <FormDialog
      title={`Cancel order: ${order.order_number}`}
      endpoint={ordersApi.cancel}
      initial={{ id: order.id, version: order.version }}
      submitLabel="Cancel order"
      danger
      success={messages.updated}
      onClose={onClose}
    >
      <p className="order-note">
        This cannot be undone. {isShared && 'The supplier sees the reason and the files.'}
      </p>
      <Field name="reason_id" label="Reason" hint="Choose one, or write your own below.">
        <Picker lookup={referencesApi.search} params={{ list: 'cancel_reason' }} allowClear />
      </Field>
      <Field name="remark" label="Remark">
        <Input.TextArea rows={3} />
      </Field>
      <Field name="files" label="Photos and files">
        <FileInput multiple />
      </Field>
    </FormDialog>
  );
}
