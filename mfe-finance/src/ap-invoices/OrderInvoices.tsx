import { equals } from '@precinct/shared-api';
import type { Slots } from '@precinct/shared-api/federation';
import { type BillableOrder, invoicesApi, invoiceStatuses } from '@precinct/shared-api/finance';
import { useApi, useCan } from '@precinct/shared-auth';
import { Icon, LinesTable, Loaded, Section, StatusTag } from '@precinct/shared-ui';
import { Button } from 'antd';
import { type ReactElement, useState } from 'react';
import { Link } from 'react-router-dom';
import { INVOICES, under } from '../addresses';
import { BookInvoiceDialog } from '../book-invoice/BookInvoiceDialog';

/** An order's invoices, and the way to book the next. The order page shows it without knowing this remote. */
export default function OrderInvoices({ orderId, contractId, lft }: Slots['order.related']): ReactElement {
  const [booking, setBooking] = useState<BillableOrder>();
  const mayBook = useCan()('ap_invoice:create', { contract_id: contractId, lft });
  const billable = useApi(invoicesApi.billableOrders, mayBook ? { filter: { id: equals(orderId) } } : null)
    .data?.items[0];
  const book = billable && (
    <Button type="primary" icon={<Icon name="add" />} onClick={() => setBooking(billable)}>
      Book invoice
    </Button>
  );
  return (
    <Section title="Invoices" actions={book}>
      <Loaded query={useApi(invoicesApi.list, { order_id: orderId, limit: -1 })}>
        {({ items }) => (
          <LinesTable
            lines={items}
            empty="Nothing has been invoiced yet."
            columns={[
              {
                key: 'invoice_number',
                label: 'Invoice no.',
                render: (row) => <Link to={under(INVOICES)(row)}>{row.invoice_number}</Link>,
              },
              {
                key: 'status',
                label: 'Status',
                render: (row) => <StatusTag status={row.status} tones={invoiceStatuses} />,
              },
              { key: 'supplier_invoice_ref_no', label: "Supplier's no." },
              { key: 'invoice_date', label: 'Invoice date', kind: 'date' },
              { key: 'total', label: 'Invoice total', kind: 'money' },
            ]}
          />
        )}
      </Loaded>
      {booking && <BookInvoiceDialog orders={[booking]} onClose={() => setBooking(undefined)} />}
    </Section>
  );
}
