import { type BillableOrder, invoicesApi } from '@precinct/shared-api/finance';
import { choose, fillIn, press, renderSignedIn, server, user } from '@precinct/shared-ui/testing';
import { screen, waitFor } from '@testing-library/react';
import { BookInvoiceDialog } from './BookInvoiceDialog';

const order = {
  id: 7,
  order_number: 'RWO-7',
  contract_id: 1,
  supplier_id: 2,
  supplier_name: 'Pipes',
  order_issue_date: '2026-03-02',
  time_zone: 'Asia/Singapore',
  lines: ['Tap', 'Washer', 'Labour'].map((item_description, at) => ({
    order_item_id: at + 1,
    item_description,
    unit_price: '45.00',
    qty_delivered: '2.000',
    qty_billable: '2.000',
  })),
} as BillableOrder;

const offer = (...items: BillableOrder[]): void =>
  void server.on(invoicesApi.billableOrders, { items, total: items.length });

beforeEach(() => offer(order));

test("lines with no quantity are left out, and the figures shown are the server's", async () => {
  server.on(invoicesApi.price, { lines: [], amount: '22.50', gst: '2.03', total: '24.53' });
  server.on(invoicesApi.create, { id: 31 });
  const { router } = renderSignedIn(<BookInvoiceDialog orders={[order]} onClose={jest.fn()} />, {
    isSuper: true,
  });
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
  expect(router.state.location.pathname).toBe('/v2/ap-invoice/31');
});

test("a date before the order's gets a warning", async () => {
  server.on(invoicesApi.price, { lines: [{ order_id: 7 }] });
  renderSignedIn(<BookInvoiceDialog orders={[order]} onClose={jest.fn()} />, { isSuper: true });
  await fillIn('Invoice date', '2/3/16');
  expect(await screen.findByRole('alert')).toHaveTextContent('before RWO-7 was issued, on 02-Mar-2026');
});

test("another of the supplier's orders can be added, with all its lines ticked", async () => {
  const lines = [{ ...order.lines[0]!, order_item_id: 9, item_description: 'Valve' }];
  offer(order, { ...order, id: 8, order_number: 'RWO-8', description: 'A leak', lines });
  server.on(invoicesApi.price, { lines: [] });
  renderSignedIn(<BookInvoiceDialog orders={[order]} onClose={jest.fn()} />, { isSuper: true });
  await choose('Add another order', 'RWO-8: A leak');
  await user.click(screen.getByRole('checkbox', { name: /^RWO-7/ }));
  await waitFor(() =>
    expect(server.lastInput(invoicesApi.price)).toMatchObject({
      lines: [{ order_item_id: 9, quantity: '2' }],
    }),
  );
});
