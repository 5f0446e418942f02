import { formatCount } from '@precinct/shared-api';
import { type PartReplacement, partReplacementsApi } from '@precinct/shared-api/lifts';
import { useCan } from '@precinct/shared-auth';
import { fieldsOf, FileInput, FormDialog, Icon, messages, PrintButton } from '@precinct/shared-ui';
import { Button, Input } from 'antd';
import { type ReactElement, useState } from 'react';
import { ReplacementFields } from './ReplacementFields';

const { setStatus, raiseOrder, update, massPrint } = partReplacementsApi;
const Field = fieldsOf(setStatus);

export function ReplacementActions({ record }: { record: PartReplacement }): ReactElement {
  const { id, status, items, replacement_number: number } = record;
  const can = useCan();
  const [dialog, setDialog] = useState<'confirm' | 'order' | 'edit' | 'cancel'>();
  const form = { success: messages.updated, onClose: (): void => setDialog(undefined) };
  const mayChange = status !== 'Cancelled' && can(update.access, record);
  const mayEdit = mayChange && status === 'Draft';
  const chargeable = items.filter(({ under_warranty }) => !under_warranty).length;
  const mayOrder = mayChange && chargeable > 0 && record.order_id === null && can(raiseOrder.access, record);
  return (
    <>
      {mayEdit && items.length > 0 && (
        <Button type="primary" onClick={() => setDialog('confirm')}>
          Confirm
        </Button>
      )}
      {mayOrder && (
        <Button icon={<Icon name="order" />} onClick={() => setDialog('order')}>
          Raise order
        </Button>
      )}
      {mayEdit && (
        <Button icon={<Icon name="edit" />} onClick={() => setDialog('edit')}>
          Edit
        </Button>
      )}
      <PrintButton endpoint={massPrint} input={{ ids: [id] }} />
      {mayChange && (
        <Button danger onClick={() => setDialog('cancel')}>
          Cancel record
        </Button>
      )}
      {dialog === 'confirm' && (
        <FormDialog
          {...form}
          title={`Confirm ${number}`}
          endpoint={setStatus}
          initial={{ id, status: 'Confirmed' }}
          submitLabel="Confirm"
        >
          <Field
            name="remark"
            label="Remark"
            hint="Confirming starts the parts' warranties. The record can then no longer change."
          >
            <Input.TextArea rows={2} />
          </Field>
        </FormDialog>
      )}
      {dialog === 'order' && (
        <FormDialog
          {...form}
          title={`Raise order for ${number}`}
          endpoint={raiseOrder}
          initial={{ id }}
          submitLabel="Raise order"
          success={messages.added}
        >
          <p style={{ marginBottom: 14 }}>
            This raises a corrective order to {record.supplier_name} for{' '}
            {formatCount(chargeable, ['part', 'parts'])}, at the supplier’s rates.
            {chargeable < items.length && ' Parts that were under warranty are left off.'}
          </p>
        </FormDialog>
      )}
      {dialog === 'edit' && (
        <FormDialog {...form} title={`Edit ${number}`} width={640} endpoint={update} initial={record}>
          <ReplacementFields />
        </FormDialog>
      )}
      {dialog === 'cancel' && (
        <FormDialog
          {...form}
          danger
          title={`Cancel ${number}`}
          endpoint={setStatus}
          initial={{ id, status: 'Cancelled' }}
          submitLabel="Cancel record"
        >
          <Field
            name="remark"
            label="Reason"
            required
            hint={record.order_number && `${record.order_number} is not cancelled with it.`}
          >
            <Input.TextArea rows={3} />
          </Field>
          <Field name="files" label="Files">
            <FileInput multiple />
          </Field>
        </FormDialog>
      )}
    </>
  );
}
