import { type Invoice, invoicesApi, invoiceStatuses } from '@precinct/shared-api/finance';
import { useApi, useCan } from '@precinct/shared-auth';
import {
  AttachmentsCard,
  Facts,
  formatDate,
  LinesTable,
  LinkIfAllowed,
  Page,
  RecordPage,
  Section,
  SplitLayout,
  StatusTag,
  Timeline,
  useRecordId,
} from '@precinct/shared-ui';
import type { ReactElement } from 'react';
import { orderAddress } from './addresses';

function InvoiceView({ invoice }: { invoice: Invoice }): ReactElement {
  const { contract_id, amount, gst, total } = invoice;
  const can = useCan();
  const orderLink = (line: Invoice['lines'][number]): ReactElement => (
    <LinkIfAllowed
      access="order:read"
      place={{ contract_id, anywhere: true }}
      to={orderAddress(line.order_id)}
    >
      {line.order_number}
    </LinkIfAllowed>
  );
  return (
    <Page
      title={invoice.invoice_number}
      status={<StatusTag status={invoice.status} tones={invoiceStatuses} />}
    >
      <SplitLayout aside={<Timeline of={invoice} />}>
        <Section title="Details">
          <Facts
            wide={['Remark']}
            items={{
              Supplier: invoice.supplier_name,
              "Supplier's invoice no.": invoice.supplier_invoice_ref_no,
              'Creditor code': invoice.creditor_code,
              Contract: invoice.contract_name,
              'Invoice date': formatDate(invoice.invoice_date),
              Due: formatDate(invoice.due_date),
              Remark: invoice.remark ?? false,
            }}
          />
        </Section>
        <Section title="Lines">
          <LinesTable
            lines={invoice.lines}
            totals={{ Amount: amount, GST: gst, Total: total }}
            columns={[
              { key: 'order_number', label: 'Order', width: 146, render: orderLink },
              { key: 'item_description', label: 'Work' },
              { key: 'quantity', label: 'Quantity', kind: 'number' },
              { key: 'unit_price', label: 'Unit price', kind: 'money' },
              { key: 'billable_amount', label: 'Amount', kind: 'money' },
              { key: 'tax_rate', label: 'Rate', kind: 'percent' },
              { key: 'billable_tax_amount', label: 'GST', kind: 'money' },
              { key: 'billable_total_amount', label: 'Total', kind: 'money' },
            ]}
          />
        </Section>
        <AttachmentsCard
          ownerType="ap_invoices"
          ownerId={invoice.id}
          canChange={can('ap_invoice:update', { contract_id })}
        />
      </SplitLayout>
    </Page>
  );
}

export default function InvoicePage(): ReactElement {
  return (
    <RecordPage query={useApi(invoicesApi.get, { id: useRecordId() })}>
      {(invoice) => <InvoiceView invoice={invoice} />}
    </RecordPage>
  );
}
