import { invoiceMoves, type InvoiceRow, invoicesApi } from '@precinct/shared-api/finance';
import { DeleteAction, type ListColumn, ListScreen, NewAction, Page } from '@precinct/shared-ui';
import type { ReactElement } from 'react';
import { useNavigate } from 'react-router-dom';
import { BILLABLE_ORDERS, INVOICES, under } from '../addresses';
import { MoveMenu } from '../documents/moves/MoveMenu';
import { ImportOpeningInvoices } from './ImportOpeningInvoices';

const columns: ListColumn<InvoiceRow>[] = [
  { key: 'invoice_number', width: 132 },
  { key: 'status', width: 150 },
  { key: 'supplier_name', width: 150, grow: true },
  { key: 'supplier_invoice_ref_no', width: 120 },
  { key: 'invoice_date', width: 112 },
  { key: 'due_date', width: 112 },
  { key: 'gst', width: 90 },
  { key: 'total', width: 104 },
  { key: 'outstanding', width: 104 },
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
        link={under(INVOICES)}
        empty="An invoice is booked against a verified order."
      >
        <NewAction
          endpoint={invoicesApi.create}
          label="New invoice"
          onClick={() => void navigate(BILLABLE_ORDERS)}
        />
        <MoveMenu endpoint={invoicesApi.move} moves={invoiceMoves} />
        <ImportOpeningInvoices />
        <DeleteAction endpoint={invoicesApi.delete} />
      </ListScreen>
    </Page>
  );
}
