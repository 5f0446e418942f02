import { formatDate, formatNumber, type InputOf, wallClock } from '@precinct/shared-api';
import { type BillableOrder, invoicesApi } from '@precinct/shared-api/finance';
import { useApi } from '@precinct/shared-auth';
import {
  DateInput,
  DecimalInput,
  FieldRow,
  fieldsOf,
  formatMoney,
  FormDialog,
  LinesTable,
  messages,
} from '@precinct/shared-ui';
import { Alert, Form, Typography } from 'antd';
import type { ReactElement } from 'react';
import { useNavigate } from 'react-router-dom';
import { invoiceAddress } from '../ap-invoices/addresses';

type Input = InputOf<typeof invoicesApi.create>;

const Field = fieldsOf(invoicesApi.create);

/** A line whose quantity is blank or 0 is left for a later invoice. */
const billedLines = (lines: Input['lines']): Input['lines'] =>
  lines.filter(({ quantity }) => !/^[0.\s]*$/.test(quantity ?? ''));

export function BookInvoiceDialog({
  order,
  onClose,
}: {
  order: BillableOrder;
  onClose: () => void;
}): ReactElement {
  const navigate = useNavigate();
  const [form] = Form.useForm<Input>();
  const initial = {
    client_contract_id: order.contract_id,
    supplier_id: order.supplier_id,
    invoice_date: wallClock(new Date(), order.time_zone).date,
    lines: order.lines.map(({ order_item_id, qty_billable }) => ({
      order_item_id,
      quantity: formatNumber(qty_billable),
    })),
  };
  const values = { ...initial, ...Form.useWatch([], { form, preserve: true }) };

  // The server works out every figure, so the preview is what will be booked.
  const draft = invoicesApi.price.input.safeParse({ ...values, lines: billedLines(values.lines) });
  const { data: priced, error } = useApi(invoicesApi.price, draft.data ?? null, { quiet: true });
  const pricedLine = (id: number): NonNullable<typeof priced>['lines'][number] | undefined =>
    priced?.lines.find((line) => line.order_item_id === id);

  return (
    <FormDialog
      title={`Book an invoice from ${order.supplier_name}`}
      width={820}
      form={form}
      endpoint={invoicesApi.create}
      initial={initial}
      toInput={(input) => ({ ...input, lines: billedLines(input.lines) })}
      submitLabel="Book invoice"
      success={messages.added}
      onClose={onClose}
      onSaved={(invoice) => void navigate(invoiceAddress(invoice))}
    >
      <p className="soft" style={{ marginBottom: 12 }}>
        {order.order_number}: {order.description}. To bill only part of it, lower the quantities.
      </p>
      <FieldRow>
        <Field name="supplier_invoice_ref_no" label="Supplier's invoice no." required />
        <Field name="invoice_date" label="Invoice date" required>
          <DateInput />
        </Field>
        <Field name="remark" label="Remark" />
      </FieldRow>
      {draft.data && draft.data.invoice_date < order.order_issue_date && (
        <Alert
          showIcon
          type="warning"
          title={`That is before the order was issued, on ${formatDate(order.order_issue_date)}. Check the date, because it sets the GST rate.`}
        />
      )}
      <LinesTable
        lines={order.lines}
        totals={{ Amount: priced?.amount, GST: priced?.gst, Total: priced?.total }}
        columns={[
          { key: 'item_description', label: 'Work' },
          { key: 'qty_billable', label: 'Not yet billed', kind: 'number', width: 110 },
          {
            key: 'order_item_id',
            label: 'Quantity',
            kind: 'number',
            width: 110,
            render: (line, at) => (
              <Form.Item name={['lines', at, 'quantity']} noStyle>
                <DecimalInput aria-label={`Quantity of ${line.item_description}`} />
              </Form.Item>
            ),
          },
          { key: 'unit_price', label: 'Unit price', kind: 'money', width: 100 },
          {
            key: 'billable_amount',
            label: 'Amount',
            kind: 'money',
            width: 110,
            render: (line) => formatMoney(pricedLine(line.order_item_id)?.billable_amount),
          },
          {
            key: 'net_amount',
            label: 'GST',
            kind: 'money',
            width: 100,
            render: (line) => formatMoney(pricedLine(line.order_item_id)?.billable_tax_amount),
          },
        ]}
      />
      <Typography.Paragraph role="status" type="danger" style={{ minHeight: 24, textAlign: 'right' }}>
        {error?.message ?? draft.error?.issues[0]?.message}
      </Typography.Paragraph>
    </FormDialog>
  );
}
