import { type BillableOrder, invoicesApi } from '@precinct/shared-api/finance';
import { fillIn, press, renderSignedIn, server } from '@precinct/shared-ui/testing';
import { screen, waitFor } from '@testing-library/react';
import { invoiceAddress } from '../ap-invoices/addresses';
import { BookInvoiceDialog } from './BookInvoiceDialog';

const order = {
  contract_id: 1,
  supplier_id: 2,
  supplier_name: 'Pipes',
  order_issue_date: '2026-03-02',
  time_zone: 'Asia/Singapore',
  lines: ['Tap', 'Washer', 'Labour'].map((item_description, at) => ({
    order_item_id: at + 1,
    item_description,
    unit_price: '45.00',
    qty_billable: '2.000',
  })),
} as BillableOrder;

test("lines with no quantity are left out, and the figures shown are the server's", async () => {
  server.on(invoicesApi.price, { lines: [], amount: '22.50', gst: '2.03', total: '24.53' });
  server.on(invoicesApi.create, { id: 31 });
  const { router } = renderSignedIn(<BookInvoiceDialog order={order} onClose={jest.fn()} />);
  expect(await screen.findByLabelText('Quantity of Tap')).toHaveValue('2');

  await fillIn("Supplier's invoice no.", '00417');
  await fillIn('Quantity of Tap', '0.00');
  await fillIn('Quantity of Washer', ' ');
  await fillIn('Quantity of Labour', '0.5');
  const billed = { client_contract_id: 1, supplier_id: 2, lines: [{ order_item_id: 3, quantity: '0.5' }] };
  await waitFor(() => expect(server.lastInput(invoicesApi.price)).toMatchObject(billed));
  await waitFor(() =>
    expect(screen.getByRole('dialog')).toHaveTextContent('Amount$22.50GST$2.03Total$24.53'),
  );

  await press('Book invoice');
  await screen.findByRole('heading', { name: 'Another page' });
  expect(server.inputs(invoicesApi.create)).toMatchObject([{ ...billed, supplier_invoice_ref_no: '00417' }]);
  expect(router.state.location.pathname).toBe(invoiceAddress({ id: 31 }));
});

test("a date before the order's gets a warning", async () => {
  server.on(invoicesApi.price, { lines: [] });
  renderSignedIn(<BookInvoiceDialog order={order} onClose={jest.fn()} />);
  await fillIn('Invoice date', '2/3/16');
  expect(await screen.findByRole('alert')).toHaveTextContent('before the order was issued, on 02-Mar-2026');
});
