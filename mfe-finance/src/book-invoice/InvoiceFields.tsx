import './book-invoice.css';
import { equals } from '@precinct/shared-api';
import { type BillableOrder, type Invoice, invoicesApi } from '@precinct/shared-api/finance';
import { useApi, useCan } from '@precinct/shared-auth';
import { DateInput, DecimalInput, FieldRow, fieldsOf, formatDate, formatMoney } from '@precinct/shared-ui';
import { Alert, Form, Typography } from 'antd';
import type { ReactElement } from 'react';
import { billedLines, type InvoiceDraft } from './draft-lines';
import { InvoiceLinesInput } from './InvoiceLinesInput';
import { orderGroups } from './order-groups';

const Field = fieldsOf(invoicesApi.create);

interface InvoiceFieldsProps {
  initial: Omit<InvoiceDraft, 'supplier_invoice_ref_no'>;
  /** The orders that a new invoice starts from. */
  orders?: BillableOrder[];
  /** The one that is being edited. */
  invoice?: Invoice;
}

export function InvoiceFields({ initial, orders = [], invoice }: InvoiceFieldsProps): ReactElement {
  const form = Form.useFormInstance<InvoiceDraft>();
  const values = { ...initial, ...Form.useWatch([], { form, preserve: true }) };
  const { client_contract_id: contract_id, supplier_id } = initial;
  const filter = { contract_id: equals(contract_id), supplier_id: equals(supplier_id) };
  const mayBill = useCan()('ap_invoice:create', { contract_id, anywhere: true });
  const billable = useApi(invoicesApi.billableOrders, mayBill ? { filter } : null).data?.items ?? orders;
  const groups = orderGroups(invoice?.lines ?? [], billable);

  // The server works out every figure, so the preview is what will be booked.
  const draft = invoicesApi.price.input.safeParse({ ...values, lines: billedLines(values.lines) });
  const { data: priced, error } = useApi(invoicesApi.price, draft.data ?? null, { quiet: true });
  const later = groups.find(
    ({ id, order_issue_date = '' }) =>
      draft.data &&
      draft.data.invoice_date < order_issue_date &&
      priced?.lines.some((line) => line.order_id === id),
  );

  return (
    <>
      <FieldRow>
        <Field name="supplier_invoice_ref_no" label="Supplier's invoice no." required />
        <Field name="invoice_date" label="Invoice date" required>
          <DateInput />
        </Field>
        <Field name="remark" label="Remark" />
      </FieldRow>
      {later && (
        <Alert
          showIcon
          type="warning"
          style={{ marginBottom: 12 }}
          title={`That is before ${later.order_number} was issued, on ${formatDate(later.order_issue_date)}. Check the date, because it sets the GST rate.`}
        />
      )}
      <Form.Item name="lines">
        <InvoiceLinesInput
          orders={groups}
          first={invoice?.lines.map(({ order_id }) => order_id) ?? orders.map(({ id }) => id)}
          priced={priced}
        />
      </Form.Item>
      <div className="invoice-end">
        <Field
          name="printed_gst"
          label="GST on the supplier's invoice"
          hint="Only if it differs from ours by rounding."
        >
          <DecimalInput money />
        </Field>
        <dl className="totals figures">
          <dt>Amount</dt>
          <dd>{formatMoney(priced?.amount)}</dd>
          <dt>GST</dt>
          <dd>{formatMoney(priced?.gst)}</dd>
          <dt>Total</dt>
          <dd>{formatMoney(priced?.total)}</dd>
        </dl>
      </div>
      <Typography.Paragraph role="status" type="danger" style={{ minHeight: 24, textAlign: 'right' }}>
        {error?.message ?? draft.error?.issues[0]?.message}
      </Typography.Paragraph>
    </>
  );
}
