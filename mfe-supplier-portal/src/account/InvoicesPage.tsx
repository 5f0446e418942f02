import {
  supplierAccountApi,
  type SupplierInvoice,
  type SupplierPayment,
} from '@precinct/shared-api/suppliers';
import { useCan } from '@precinct/shared-auth';
import { formatDate, type ListColumn, ListScreen, Page, StatusTag } from '@precinct/shared-ui';
import type { ReactElement, ReactNode } from 'react';
import { Link, useLocation } from 'react-router-dom';
import { RemittanceLink } from './RemittanceLink';

const INVOICES = '/supplier-portal/invoices';
const PAYMENTS = `${INVOICES}/payments`;
const tabs = [
  { label: 'Invoices', to: INVOICES },
  { label: 'Payments', to: PAYMENTS },
];

function InvoiceNumber({ invoice }: { invoice: SupplierInvoice }): ReactNode {
  const { incoming_document_id: id, supplier_invoice_ref_no: number } = invoice;
  const mayOpen = useCan()('incoming_documents:read');
  return id && mayOpen ? <Link to={`/supplier-portal/documents/${id}`}>{number}</Link> : number;
}

const invoiceColumns: ListColumn<SupplierInvoice>[] = [
  {
    key: 'supplier_invoice_ref_no',
    width: 144,
    grow: true,
    render: (invoice) => <InvoiceNumber invoice={invoice} />,
  },
  { key: 'payment_status', width: 140 },
  { key: 'order_numbers', width: 140, grow: true },
  { key: 'invoice_date', width: 112 },
  {
    key: 'due_date',
    width: 176,
    render: ({ due_date, is_overdue }) => (
      <>
        {formatDate(due_date)} {is_overdue && <StatusTag status="Overdue" tones={{ Overdue: 'danger' }} />}
      </>
    ),
  },
  { key: 'total', width: 104 },
  { key: 'outstanding', width: 118 },
  {
    key: 'paid_date',
    width: 128,
    render: ({ payment_id, pv_number, paid_date }) =>
      payment_id &&
      pv_number &&
      paid_date && (
        <RemittanceLink id={payment_id} number={pv_number}>
          {formatDate(paid_date)}
        </RemittanceLink>
      ),
  },
];

const paymentColumns: ListColumn<SupplierPayment>[] = [
  { key: 'pv_number', width: 144 },
  { key: 'paid_date', width: 112 },
  { key: 'payment_mode', width: 110 },
  { key: 'payment_reference', width: 150 },
  { key: 'settles', width: 200, grow: true },
  { key: 'total', width: 116 },
  {
    key: 'advice',
    width: 150,
    info: { kind: 'text', label: 'Remittance advice' },
    render: ({ id, pv_number }) => (
      <RemittanceLink id={id} number={pv_number}>
        Download
      </RemittanceLink>
    ),
  },
];

export default function InvoicesPage(): ReactElement {
  const showsPayments = useLocation().pathname.startsWith(PAYMENTS);
  return (
    <Page title="Invoices" tabs={tabs}>
      {showsPayments ? (
        <ListScreen
          key="payments"
          name="supplier-payments"
          list={supplierAccountApi.payments}
          export={supplierAccountApi.exportPayments}
          columns={paymentColumns}
          empty="A payment appears here, with its remittance advice, once it is made."
        />
      ) : (
        <ListScreen
          key="invoices"
          name="supplier-invoices"
          list={supplierAccountApi.invoices}
          export={supplierAccountApi.exportInvoices}
          columns={invoiceColumns}
          empty="An invoice appears here once the estate has entered it in its books."
        />
      )}
    </Page>
  );
}
