import type { Permission } from '@precinct/shared-api';
import { type LmuRequest, lmuRequestsApi } from '@precinct/shared-api/suppliers';
import { fillIn, press, renderSignedIn, server } from '@precinct/shared-ui/testing';
import { screen, within } from '@testing-library/react';
import RequestPage from './RequestPage';

const UPDATE = 'lmu_approval_request:update';
const line = { quantity: '1', unit_price: '320.00', discount: '0', discount_type: 'Percent' } as const;
const request = {
  ...{
    id: 4,
    version: 2,
    contract_id: 1,
    approval_request_number: 'LMU-4',
    defect_report_id: null,
    order_id: null,
  },
  line_items: [
    { ...line, line_number: 1, description: 'Replace the fan' },
    { ...line, line_number: 2, description: 'Replace the intercom' },
  ],
  findings: [{ line_number: 2, kind: 'Price' as const, message: 'Above the rate', is_blocking: false }],
  photos: [],
  timeline: [],
};
const approved: Partial<LmuRequest> = {
  status: 'Approved',
  order_id: 9,
  order_number: 'CWO-9',
  order_status: 'Issued',
};

async function open(changes: Partial<LmuRequest>, permissions: Permission[], is_supplier = true) {
  server.on(lmuRequestsApi.get, { ...request, ...changes });
  const profile = { organization: { id: 3, name: 'Ascent', is_supplier } };
  renderSignedIn(<RequestPage />, { path: '/request/:id', at: '/request/4', permissions, profile });
  return (await screen.findByText('LMU-4')).closest<HTMLElement>('.page-header')!;
}

test.each<[Partial<LmuRequest>, Permission[], boolean, string[]]>([
  [{ status: 'Rejected' }, [UPDATE], true, ['Edit', 'Cancel request', 'Submit']],
  [{ status: 'Submitted' }, [UPDATE], true, ['Cancel request', 'Withdraw']],
  [{ status: 'Draft' }, [], false, []],
  [approved, [UPDATE, 'order:update'], true, []],
  [approved, [UPDATE, 'order:update'], false, ['Cancel request']],
])(
  'a request that is %j, with %j, as a supplier: %s, offers %j',
  async (changes, permissions, isSupplier, expected) => {
    const buttons = within(await open(changes, permissions, isSupplier)).queryAllByRole('button');
    expect(buttons.map(({ textContent }) => textContent)).toEqual(expected);
  },
);

test("a finding stands by its line, and a supplier's link stays in its portal", async () => {
  await open(approved, ['order:read']);
  expect(screen.getByText('Above the rate').closest('tr')?.textContent).toContain('Replace the intercom');
  expect(screen.getByText('CWO-9').getAttribute('href')).toBe('/supplier-portal/orders/9');
});

test('cancelling sends its reason', async () => {
  server.on(lmuRequestsApi.setStatus, {});
  await press('Cancel request', await open({ status: 'Submitted' }, [UPDATE]));
  await fillIn('Reason', 'It works again');
  await press('Cancel request', screen.getByRole('dialog'));
  await screen.findByText('Successfully updated');
  expect(server.inputs(lmuRequestsApi.setStatus)).toMatchObject([
    { id: 4, version: 2, status: 'Cancelled', remark: 'It works again' },
  ]);
});
