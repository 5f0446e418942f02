import type { Permission } from '@precinct/shared-api';
import { type ContractHeading, type Sla, slasApi } from '@precinct/shared-api/contracts';
import { fillIn, press, renderSignedIn, server, user } from '@precinct/shared-ui/testing';
import { screen } from '@testing-library/react';
import { SlaEditor } from './SlaEditor';

const contract = { id: 1, time_zone: 'Asia/Singapore' } as ContractHeading;

function open(permissions: Permission[], sla?: Partial<Sla>) {
  server.on(slasApi.preview, {
    due: '2026-04-06T01:30:00Z',
    stretches: [{ from: '2026-04-06T00:00:00Z', to: '2026-04-06T01:30:00Z', minutes: 90 }],
    holidays: [{ date: '2026-04-03', name: 'Good Friday' }],
  });
  renderSignedIn(<SlaEditor contract={contract} sla={sla as Sla} />, { permissions });
}

test('minutes beyond an hour are counted once, and carried on leaving the box', async () => {
  server.on(slasApi.create, {});
  open(['sla:read', 'sla:create']);
  await fillIn('Priority', 'Urgent');
  await user.type(screen.getByLabelText('Complete within, minutes'), '905');
  await user.tab();
  expect(screen.getByLabelText('Complete within, hours')).toHaveValue('15');
  expect(screen.getByLabelText('Complete within, minutes')).toHaveValue('5');
  await press('Save');
  await screen.findByText('Successfully added');
  expect(server.inputs(slasApi.create)).toMatchObject([{ contract_id: 1, complete_minutes: 905 }]);
});

test("a reader cannot save, but can try the SLA in the contract's zone", async () => {
  open(['sla:read'], { id: 3, priority_name: 'Urgent', complete_minutes: 90 });
  expect(await screen.findByRole('status')).toHaveTextContent('Due Mon 06-Apr-2026 09:30');
  expect(screen.getByText('Not counted: Good Friday (03-Apr-2026).')).toBeVisible();
  expect(screen.getByLabelText('Priority')).toBeDisabled();
  expect(screen.queryByRole('button', { name: 'Save' })).toBeNull();
});
