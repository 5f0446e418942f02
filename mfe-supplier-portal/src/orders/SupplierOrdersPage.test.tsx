import type { Permission } from '@precinct/shared-api';
import { ordersApi } from '@precinct/shared-api/orders';
import { renderSignedIn, server } from '@precinct/shared-ui/testing';
import { screen } from '@testing-library/react';
import SupplierOrdersPage from './SupplierOrdersPage';

test.each<[Permission[], boolean]>([
  [['order:allow_supplier_create_order', 'order:delete'], true],
  [['order:allow_supplier_create_order'], false],
  [['order:delete'], false],
])('with %j, a supplier can delete its drafts: %s', async (permissions, isOffered) => {
  server.on(ordersApi.list, { items: [{ id: 5, order_number: 'WO-5', order_status: 'Draft' }], total: 1 });
  renderSignedIn(<SupplierOrdersPage />, { permissions });
  await screen.findByRole('link', { name: 'WO-5' });
  expect(screen.queryByRole('button', { name: 'Delete' }) !== null).toBe(isOffered);
});
