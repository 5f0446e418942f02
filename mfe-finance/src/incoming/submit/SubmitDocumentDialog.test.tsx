import { incomingDocumentsApi } from '@precinct/shared-api/suppliers';
import { fillIn, press, renderSignedIn, server } from '@precinct/shared-ui/testing';
import { screen } from '@testing-library/react';
import { SubmitDocumentDialog } from './SubmitDocumentDialog';

const line = {
  sor_code: null,
  unit_of_measurement: 'each',
  unit_price: '45.00',
  quantity: '2.000',
  part_location_id: null,
};
const items = [
  { ...line, order_item_id: 1, description: 'Fan', quantity_left: '0' },
  { ...line, order_item_id: 2, description: 'Lamp', quantity_left: '2.000' },
];

test('a line with nothing left is left out, and a finding stands beside the line that it is about', async () => {
  server.on(incomingDocumentsApi.orders, { items: [{ id: 7, name: 'CWO-7', contract_id: 1 }], total: 1 });
  server.on(incomingDocumentsApi.openLines, { items });
  server.on(incomingDocumentsApi.check, {
    net_amount: '90.00',
    gst: '8.10',
    total_price: '98.10',
    findings: [{ line_number: 1, kind: 'Warranty', message: 'Under warranty', is_blocking: false }],
  });
  server.on(incomingDocumentsApi.create, { id: 31 });
  const { router } = renderSignedIn(<SubmitDocumentDialog type="Invoice" orderId={7} onClose={jest.fn()} />, {
    isSuper: true,
  });

  expect((await screen.findByText('Under warranty')).closest('tr')).toHaveTextContent('Lamp');
  expect(screen.getByRole('dialog')).toHaveTextContent('Net$90.00GST$8.10Total$98.10');

  await fillIn('Invoice no.', 'INV-1');
  await fillIn('Quantity of Lamp', '1');
  await press('Submit');
  await screen.findByRole('heading', { name: 'Another page' });
  expect(server.inputs(incomingDocumentsApi.create)).toMatchObject([
    { order_id: 7, document_number: 'INV-1', lines: [{ order_item_id: 2, quantity: '1' }] },
  ]);
  expect(router.state.location.pathname).toBe('/v2/incoming-documents/31');
});
