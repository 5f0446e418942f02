import { ordersApi, type OrderStatus } from '@precinct/shared-api/orders';
import { attachmentsApi } from '@precinct/shared-api/platform';
import { fillIn, press, renderSignedIn, server, user } from '@precinct/shared-ui/testing';
import { screen, within } from '@testing-library/react';
import SupplierOrderPage from './SupplierOrderPage';

const order = {
  id: 5,
  version: 3,
  contract_id: 1,
  order_number: 'WO-5',
  site_contacts: [],
  lines: [],
  variations: [],
  remarks: [],
  timeline: [],
};

async function open(order_status: OrderStatus) {
  server.on(ordersApi.get, { ...order, order_status });
  server.on(ordersApi.setStatus, {});
  server.on(attachmentsApi.list, { items: [], total: 0 });
  renderSignedIn(<SupplierOrderPage />, {
    path: '/orders/:id',
    at: '/orders/5',
    permissions: ['order:update'],
  });
  await screen.findByText(/^No attachments yet/);
  return screen.getByRole('heading', { name: 'WO-5' }).closest<HTMLElement>('.page-header')!;
}

test.each<[OrderStatus, string[], boolean]>([
  ['Issued', ['Acknowledge', 'Start work', 'Complete'], true],
  ['Completed', [], true],
  ['Verified', [], false],
])('an order that is %s offers %j; files can be added: %s', async (status, actions, takesFiles) => {
  const buttons = within(await open(status)).queryAllByRole('button');
  expect(buttons.map(({ textContent }) => textContent)).toEqual(['Print', ...actions]);
  expect(screen.queryByText('Add') !== null).toBe(takesFiles);
});

test('acknowledging takes one click', async () => {
  await press('Acknowledge', await open('Issued'));
  await screen.findByText('Successfully updated');
  expect(server.inputs(ordersApi.setStatus)).toMatchObject([{ id: 5, status: 'Acknowledged' }]);
});

test('completing sends the photo and the remark', async () => {
  await press('Complete', await open('In Progress'));
  await user.upload(await screen.findByLabelText('Photos of the finished work'), new File(['x'], 'tap.jpg'));
  await fillIn('What was done', 'New washer');
  await press('Complete', screen.getByRole('dialog'));
  await screen.findByText('Successfully updated');
  expect(server.inputs(ordersApi.setStatus)).toMatchObject([
    { id: 5, version: 3, status: 'Completed', c_remark: 'New washer', files: [{ name: 'tap.jpg' }] },
  ]);
});
