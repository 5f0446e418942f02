import { type InvoiceRow, invoicesApi } from '@precinct/shared-api/finance';
import { DeleteAction, type ListColumn, ListScreen, NewAction, Page } from '@precinct/shared-ui';
import type { ReactElement } from 'react';
import { useNavigate } from 'react-router-dom';
import { BILLABLE_ORDERS_PAGE, invoiceAddress } from './addresses';

const columns: ListColumn<InvoiceRow>[] = [
  { key: 'invoice_number', width: 132 },
  { key: 'status', width: 104 },
  { key: 'supplier_name', width: 180, grow: true },
  { key: 'supplier_invoice_ref_no', width: 120 },
  { key: 'invoice_date', width: 110 },
  { key: 'due_date', width: 110 },
  { key: 'amount', width: 106 },
  { key: 'gst', width: 94 },
  { key: 'total', width: 110 },
];

export default function InvoiceListPage(): ReactElement {
  const navigate = useNavigate();
  return (
    <Page title="AP invoices">
      <ListScreen
        name="ap-invoice-listing"
        list={invoicesApi.list}
        export={invoicesApi.export}
        columns={columns}
        link={invoiceAddress}
        empty="An invoice is booked against a verified order."
      >
        <NewAction
          endpoint={invoicesApi.create}
          label="New invoice"
          onClick={() => void navigate(BILLABLE_ORDERS_PAGE)}
        />
        <DeleteAction endpoint={invoicesApi.delete} />
      </ListScreen>
    </Page>
  );
}
