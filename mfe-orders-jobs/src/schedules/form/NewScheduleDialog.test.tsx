import { schedulesApi } from '@precinct/shared-api/jobs';
import { renderSignedIn, server, user } from '@precinct/shared-ui/testing';
import { screen, waitFor } from '@testing-library/react';
import { NewScheduleDialog } from './NewScheduleDialog';

test("it starts from the programme's defaults, marks moved dates, and floats only at an interval", async () => {
  server.on(schedulesApi.defaults, {
    contract_id: 1,
    is_for_equipment: true,
    start_date: '2030-01-05',
    end_date: '2030-12-31',
    every: 3,
    unit: 'month',
    is_floating: true,
  });
  server.on(schedulesApi.preview, {
    rule: 'Every 3 months',
    total: 1,
    dates: [{ occurrence_date: '2030-01-05', planned_date: '2030-01-07' }],
  });
  renderSignedIn(<NewScheduleDialog programmeId={2} onClose={jest.fn()} onSaved={jest.fn()} />, {
    permissions: ['maintenance_schedule:read', 'maintenance_schedule:create'],
  });
  await screen.findByText('moved from Sat 05-Jan');
  expect(server.inputs(schedulesApi.preview).at(-1)).toMatchObject({ every: 3, is_floating: true });

  await user.click(screen.getByText('On weekdays'));
  await user.click(await screen.findByRole('checkbox', { name: 'Thu' }));
  await waitFor(() =>
    expect(server.inputs(schedulesApi.preview).at(-1)).toMatchObject({ weekdays: [4], is_floating: false }),
  );
});
