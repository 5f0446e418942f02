import './credit-lines.css';
import { fmCodesApi } from '@precinct/shared-api/contracts';
import { creditNotesApi } from '@precinct/shared-api/finance';
import { DecimalInput, Icon, Picker } from '@precinct/shared-ui';
import { Button, Form, Input } from 'antd';
import type { ReactElement } from 'react';
import { TaxPicker } from '../documents/fields/TaxPicker';
import { useFormContract, useFormValue } from '../documents/fields/use-form-value';

/** Validating is what clears an error that the server put on a field. */
const OPTIONAL = [{ required: false }];
const REQUIRED = [{ required: true, message: 'Required' }];

function CreditLine({
  at,
  invoiceId,
  onRemove,
}: {
  at: number;
  invoiceId?: number;
  onRemove?: () => void;
}): ReactElement {
  const form = Form.useFormInstance();
  const contract = useFormContract();
  const supplier_id = useFormValue('pay_to_id');
  const isOfInvoice = useFormValue(['items', at, 'ap_invoice_line_id']) !== undefined;
  const label = (text: string): { 'aria-label': string } => ({ 'aria-label': `${text}, line ${at + 1}` });
  return (
    <div className="credit-line">
      <Form.Item name={[at, 'ap_invoice_line_id']} rules={OPTIONAL}>
        <Picker
          {...label('Invoice line')}
          lookup={creditNotesApi.invoiceLines}
          params={contract && supplier_id ? { ...contract, supplier_id, ap_invoice_id: invoiceId } : null}
          placeholder="None"
          empty="No verified invoice has anything left to credit"
          allowClear
          onPick={(line) => {
            if (!line) return;
            for (const name of ['fm_code_id', 'tax_version_id'])
              form.setFieldValue(['items', at, name], null);
            if (!form.getFieldValue(['items', at, 'item_amount']))
              form.setFieldValue(['items', at, 'item_amount'], line.creditable_amount);
          }}
        />
      </Form.Item>
      <Form.Item name={[at, 'item_description']} rules={isOfInvoice ? OPTIONAL : REQUIRED}>
        <Input
          {...label('Description')}
          autoComplete="off"
          placeholder={isOfInvoice ? 'As invoiced' : undefined}
        />
      </Form.Item>
      <Form.Item name={[at, 'fm_code_id']} rules={OPTIONAL}>
        <Picker
          {...label('FM code')}
          lookup={fmCodesApi.search}
          params={contract}
          disabled={isOfInvoice}
          placeholder={isOfInvoice ? 'As invoiced' : 'None'}
          allowClear
        />
      </Form.Item>
      <Form.Item name={[at, 'tax_version_id']} rules={OPTIONAL}>
        <TaxPicker
          {...label('Tax')}
          disabled={isOfInvoice}
          placeholder={isOfInvoice ? 'As invoiced' : undefined}
        />
      </Form.Item>
      <Form.Item name={[at, 'item_amount']} rules={REQUIRED}>
        <DecimalInput money {...label('Amount')} />
      </Form.Item>
      <Button
        type="text"
        {...label('Remove')}
        icon={<Icon name="close" />}
        disabled={!onRemove}
        onClick={onRemove}
      />
    </div>
  );
}

/** With `invoiceId`, only that invoice's lines are offered. */
export function CreditLineFields({ invoiceId }: { invoiceId?: number }): ReactElement {
  return (
    <Form.List name="items">
      {(rows, { add, remove }) => (
        <>
          <div className="credit-line heading" aria-hidden>
            <span>Invoice line</span> <span>Description</span> <span>FM code</span> <span>Tax</span>{' '}
            <span>Before GST</span>
          </div>
          {rows.map(({ key, name: at }) => (
            <CreditLine
              key={key}
              at={at}
              invoiceId={invoiceId}
              onRemove={rows.length > 1 ? (): void => remove(at) : undefined}
            />
          ))}
          <Button icon={<Icon name="add" />} style={{ marginBottom: 14 }} onClick={() => add({})}>
            Add a line
          </Button>
        </>
      )}
    </Form.List>
  );
}
