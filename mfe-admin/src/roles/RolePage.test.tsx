import { type PermissionSection, type RoleDetail, rolesApi } from '@precinct/shared-api/admin';
import { profileApi } from '@precinct/shared-api/session';
import { fillIn, press, profileOf, renderSignedIn, server, user } from '@precinct/shared-ui/testing';
import { screen } from '@testing-library/react';
import RolePage from './RolePage';

const sections: PermissionSection[] = [
  {
    title: 'Work Order',
    modules: [
      {
        key: 'order',
        label: 'Work orders',
        actions: ['read', 'create', 'update', 'delete'],
        allowances: [{ key: 'order:allow_close', label: 'Close an order' }],
        restrictions: [{ key: 'order:read_only', label: 'Only view work orders' }],
      },
    ],
  },
  {
    title: 'Finance',
    modules: [
      { key: 'ap_invoice', label: 'AP invoices', actions: ['read'], allowances: [], restrictions: [] },
    ],
  },
];

const role: RoleDetail = {
  id: 4,
  version: 1,
  name: 'Clerk',
  description: null,
  user_count: 0,
  permission_count: 1,
  summary: null,
  permissions: ['ap_invoice:read'],
  changeable: [
    'order:read',
    'order:create',
    'order:update',
    'order:allow_close',
    'order:read_only',
    'ap_invoice:read',
  ],
  why_locked: null,
};

const box = (name: string): Promise<HTMLInputElement> => screen.findByLabelText<HTMLInputElement>(name);

async function saved(): Promise<string[] | undefined> {
  await press('Save');
  await screen.findByText('Successfully updated');
  return server.inputs(rolesApi.update)[0]?.permissions?.toSorted();
}

beforeEach(() => {
  server.on(rolesApi.get, role);
  server.on(rolesApi.matrix, sections);
  server.on(rolesApi.update, role);
  server.on(profileApi.get, profileOf());
  server.on(profileApi.roles, { is_super: false, data: [] });
  renderSignedIn(<RolePage />, { path: '/settings/roles/:id', at: '/settings/roles/4' });
});

test('an action brings View with it, and goes when View goes', async () => {
  await user.click(await box('Update work orders'));
  expect((await box('View work orders')).checked).toBe(true);
  await user.click(await box('View work orders'));
  expect((await box('Update work orders')).checked).toBe(false);
  await user.click(await box('Create work orders'));

  expect(await saved()).toEqual(['ap_invoice:read', 'order:create', 'order:read']);
});

test('select all skips restrictions and what the user may not give, and a search loses nothing', async () => {
  expect((await box('Delete work orders')).disabled).toBe(true);
  expect(screen.queryByLabelText('Create AP invoices')).toBeNull();
  await fillIn('Find a permission', 'close');
  expect(screen.queryByLabelText('View AP invoices')).toBeNull();
  await user.click(await box('Select all in Work Order'));

  expect(await saved()).toEqual([
    'ap_invoice:read',
    'order:allow_close',
    'order:create',
    'order:read',
    'order:update',
  ]);
});
