import { contractLookups } from '@precinct/shared-api/contracts';
import { defectReportsApi, lmuLookups, lmuRequestsApi } from '@precinct/shared-api/suppliers';
import { choose, fillIn, renderSignedIn, server, user } from '@precinct/shared-ui/testing';
import { screen } from '@testing-library/react';
import { ChosenForm } from './ChosenForm';

const place = { contract_id: 1, property_id: 2, supplier_id: 3, equipment_id: 5, photos: [] };
const totals = { net_amount: '288.00', total_net_amount: '288.00', gst: '25.92', total_price: '313.92' };

function open(query: string) {
  server.on(lmuLookups.lifts, { items: [], total: 0 });
  server.on(contractLookups.rates, {
    items: [{ id: 8, name: 'Replace the fan', unit_price: '320.00' }],
    total: 1,
  });
  server.on(lmuRequestsApi.check, {
    ...totals,
    line_items: [{ line_number: 1, ...totals }],
    findings: [{ line_number: 1, kind: 'Warranty', message: 'Still under warranty', is_blocking: false }],
  });
  return renderSignedIn(<ChosenForm />, {
    at: `/?${query}`,
    permissions: ['lmu_approval_request:create', 'lmu_approval_request:update', 'lmu_defect_report:read'],
    profile: { organization: { id: 3, name: 'Ascent', is_supplier: true } },
  });
}

test('a request for a defect is checked as it is written, and submitted', async () => {
  server.on(defectReportsApi.get, { ...place, id: 6, status: 'Open', finding: 'The fan has seized' });
  server.on(lmuRequestsApi.submitForm, { id: 4 });
  const { router } = open('defect=6');
  await choose('Rate', 'Replace the fan');
  await fillIn('Discount', '10');
  await screen.findByText('Still under warranty');
  screen.getByText('$313.92');

  await user.click(screen.getByText('Submit for approval'));
  await screen.findByText('Another page');
  expect(router.state.location.pathname).toBe('/supplier-portal/approval-request/4');
  expect(server.inputs(lmuRequestsApi.submitForm)).toMatchObject([
    {
      ...{ defect_report_id: 6, equipment_id: 5, description: 'The fan has seized', status: 'Submitted' },
      line_items: [{ sor_item_id: 8, quantity: '1', unit_price: '320.00', discount: '10' }],
    },
  ]);
});

test('a draft is saved without being submitted, and without its blank line', async () => {
  server.on(lmuRequestsApi.get, {
    ...place,
    id: 4,
    version: 2,
    status: 'Draft',
    description: 'Fan',
    line_items: [],
  });
  server.on(lmuRequestsApi.update, { id: 4 });
  open('request=4');
  await user.click(await screen.findByText('Save draft'));
  await screen.findByText('Another page');
  expect(server.inputs(lmuRequestsApi.update)).toEqual([
    expect.objectContaining({ version: 2, line_items: [] }),
  ]);
  expect(server.inputs(lmuRequestsApi.update)[0]?.status).toBeUndefined();
});

test('a Submitted request cannot be edited', async () => {
  server.on(lmuRequestsApi.get, { ...place, id: 4, approval_request_number: 'LMU-4', status: 'Submitted' });
  open('request=4');
  await screen.findByText(/^LMU-4 is Submitted/);
});
