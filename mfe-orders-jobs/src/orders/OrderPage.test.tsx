import { approvalsApi } from '@precinct/shared-api/approvals';
import { ordersApi, type OrderStatus } from '@precinct/shared-api/orders';
import { attachmentsApi } from '@precinct/shared-api/platform';
import {
  dutyWith,
  fillIn,
  press,
  refusal,
  renderSignedIn,
  server,
  type User,
} from '@precinct/shared-ui/testing';
import { screen, within } from '@testing-library/react';
import OrderPage from './OrderPage';

const order = {
  id: 5,
  version: 3,
  contract_id: 1,
  lft: '0002',
  order_number: 'WO-5',
  site_contacts: [],
  lines: [{ id: 1, description: 'Seal' }],
  variations: [],
  remarks: [],
  timeline: [],
};
const route = { path: '/orders/:id', at: '/orders/5' };

async function open(order_status: OrderStatus, who: User = { permissions: ['order:update'] }, more = {}) {
  server.on(ordersApi.get, { ...order, order_status, ...more });
  server.on(approvalsApi.next, { next: null, requests: [] });
  server.on(attachmentsApi.list, { items: [], total: 0 });
  renderSignedIn(<OrderPage />, { ...route, ...who });
  await screen.findByText(/^No attachments yet/);
  return screen.getByRole('heading', { name: 'WO-5' }).closest<HTMLElement>('.page-header')!;
}

const actionsIn = (header: HTMLElement) =>
  within(header)
    .queryAllByRole('button')
    .map(({ textContent }) => textContent);

test.each<[OrderStatus, string[]]>([
  ['Draft', ['Cancel order', 'Edit', 'Submit']],
  ['Pending Approval', ['Cancel order', 'Edit']],
  ['Issued', ['Cancel order', 'Complete', 'Start work', 'Acknowledge', 'Vary']],
  ['Completed', ['Cancel order', 'Send back', 'Verify']],
  ['Verified', ['Cancel order', 'Close order']],
  ['Closed', []],
])('an order that is %s offers %j', async (status, expected) => {
  expect(actionsIn(await open(status))).toEqual(['Print', ...expected]);
});

test.each<[string, object, string[]]>([
  [
    'a variation that waits',
    { variations: [{ id: 1, status: 'Pending', lines: [] }] },
    ['Withdraw variation'],
  ],
  ['DORJs still to come', { needs_dorj: true }, ['Vary']],
  ['a rejected emergency approval', { emergency_approval: 'Rejected' }, ['Vary', 'Submit']],
])('a completed order with %s cannot be verified', async (_, more, expected) => {
  expect(actionsIn(await open('Completed', undefined, more))).toEqual([
    'Print',
    'Cancel order',
    'Send back',
    ...expected,
  ]);
});

test('an emergency that was rejected after it was verified can be submitted again', async () => {
  const header = await open('Verified', undefined, { emergency_approval: 'Rejected' });
  expect(actionsIn(header)).toEqual(['Print', 'Cancel order', 'Submit']);
});

test('an officer whose duty is on other blocks can only read it', async () => {
  const duties = [dutyWith(['order:read']), dutyWith(['order:update'], { lft: '0003', rgt: '0004' })];
  expect(actionsIn(await open('Completed', { duties }))).toEqual(['Print']);
});

test('sending back needs a reason, and the page then follows the new status', async () => {
  const header = await open('Completed');
  server.on(ordersApi.setStatus, {});
  server.on(ordersApi.get, { ...order, order_status: 'In Progress' });
  await press('Send back', header);
  const dialog = await screen.findByRole('dialog');
  await press('Send back', dialog);
  await screen.findByText('Required');
  await fillIn('Reason', 'Still leaking');
  await press('Send back', dialog);
  await within(header).findByText('In Progress');
  expect(server.inputs(ordersApi.setStatus)).toEqual([
    { id: 5, version: 3, status: 'In Progress', c_remark: 'Still leaking' },
  ]);
});

test('an order that does not exist is not found', async () => {
  server.on(ordersApi.get, refusal(404, 'No such work order'));
  renderSignedIn(<OrderPage />, route);
  expect(await screen.findByRole('heading', { name: 'Not found' })).toBeVisible();
});
