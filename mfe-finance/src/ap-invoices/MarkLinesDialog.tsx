import { type Invoice, invoiceLinesApi, type LineStatus, lineStatuses } from '@precinct/shared-api/finance';
import { fieldsOf, FormDialog, messages, toast } from '@precinct/shared-ui';
import { Checkbox, Form, Input, Radio } from 'antd';
import type { ReactElement } from 'react';

const Field = fieldsOf(invoiceLinesApi.setStatus);

export function MarkLinesDialog({
  invoice,
  onClose,
}: {
  invoice: Invoice;
  onClose: () => void;
}): ReactElement {
  const [form] = Form.useForm();
  const isHolding = Form.useWatch<LineStatus | undefined>('line_status', form) === 'On Hold';
  const lines = invoice.lines.map((line) => ({
    value: line.id,
    label: `${line.order_number}: ${line.item_description} (${line.line_status})`,
  }));
  return (
    <FormDialog
      title={`Mark lines of ${invoice.invoice_number}`}
      form={form}
      endpoint={invoiceLinesApi.setStatus}
      initial={{ ap_invoice_id: invoice.id, ids: lines.length === 1 ? lines.map(({ value }) => value) : [] }}
      submitLabel="Mark"
      onClose={onClose}
      onSaved={({ skipped: [refusal] }) =>
        refusal ? toast.warning(refusal.reason) : toast.success(messages.updated)
      }
    >
      <Field name="ids" label="Lines" required={messages.noSelection}>
        <Checkbox.Group options={lines} style={{ display: 'grid', gap: 4 }} />
      </Field>
      <Field
        name="line_status"
        label="Status"
        required={messages.noStatus}
        hint={isHolding && 'An invoice with a line on hold stays out of the ledger, and cannot be paid.'}
      >
        <Radio.Group options={Object.keys(lineStatuses)} />
      </Field>
      <Field name="remark" label={isHolding ? 'Reason' : 'Remark'} required={isHolding}>
        <Input.TextArea rows={2} />
      </Field>
    </FormDialog>
  );
}
