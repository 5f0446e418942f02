import { type BillableOrder, invoicesApi } from '@precinct/shared-api/finance';
import { type ListColumn, ListScreen, Page } from '@precinct/shared-ui';
import { type ReactElement, useState } from 'react';
import { BookInvoiceDialog } from '../book-invoice/BookInvoiceDialog';
import { BookSelectedAction } from '../book-invoice/BookSelectedAction';

const columns: ListColumn<BillableOrder>[] = [
  { key: 'order_number', width: 144 },
  { key: 'supplier_name', width: 180, grow: true },
  { key: 'description', width: 210, grow: true },
  { key: 'property_name', width: 165, grow: true },
  { key: 'order_issue_date', width: 112 },
  { key: 'net_amount', width: 110 },
  { key: 'billable_amount', width: 110 },
];

export default function BillableOrdersPage(): ReactElement {
  const [order, setOrder] = useState<BillableOrder>();
  return (
    <Page
      title="Orders to invoice"
      subtitle="Open the order that the supplier's invoice is for, or select several."
    >
      <ListScreen
        name="ap-invoice-work-orders"
        list={invoicesApi.billableOrders}
        export={invoicesApi.exportBillableOrders}
        columns={columns}
        empty="An order appears here when an officer verifies it."
        onOpen={setOrder}
      >
        <BookSelectedAction />
      </ListScreen>
      {order && <BookInvoiceDialog orders={[order]} onClose={() => setOrder(undefined)} />}
    </Page>
  );
}
