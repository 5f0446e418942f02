import { type ApprovalRoute, approvalRoutesApi } from '@precinct/shared-api/approvals';
import { fillIn, press, renderSignedIn, server } from '@precinct/shared-ui/testing';
import { screen } from '@testing-library/react';
import { RouteDialog } from './RouteDialog';

const route = {
  id: 4,
  version: 1,
  contract_id: 1,
  name: 'Lift orders',
  document_type: 'Work Order',
  route_version: 2,
  is_used: true,
  levels: [{ role_id: 3, finance_limit: '2000.00' }],
} as ApprovalRoute;

beforeEach(() => {
  server.on(approvalRoutesApi.roles, { items: [{ id: 3, name: 'Auditor', detail: null }], total: 1 });
  renderSignedIn(<RouteDialog owner={route} route={route} onClose={() => undefined} />);
});

test('a used route takes a new version when a level changes', async () => {
  server.on(approvalRoutesApi.newVersion, {});
  await fillIn('Limit, level 1', '2500');
  await press('Save as version 3');
  await screen.findByText('Successfully updated');
  expect(server.inputs(approvalRoutesApi.newVersion)).toMatchObject([
    { levels: [{ role_id: 3, finance_limit: '2500' }] },
  ]);
});

test('the same limit in another spelling keeps the version, and a role that nobody has is pointed out', async () => {
  server.on(approvalRoutesApi.update, {});
  await screen.findByText(/Nobody has this role/);
  await fillIn('Limit, level 1', '2000');
  await press('Save');
  await screen.findByText('Successfully updated');
  expect(server.inputs(approvalRoutesApi.update)).toHaveLength(1);
});
