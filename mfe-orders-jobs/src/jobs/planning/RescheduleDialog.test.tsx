import { jobActionsApi } from '@precinct/shared-api/jobs';
import { fillIn, press, renderSignedIn, server, user } from '@precinct/shared-ui/testing';
import { screen } from '@testing-library/react';
import { RescheduleDialog } from './RescheduleDialog';

test('it sends only the way that is chosen, and reports the jobs that were skipped', async () => {
  server.on(jobActionsApi.reschedule, { total: 1, skipped: [{ id: 2, reason: 'It is Started' }] });
  renderSignedIn(<RescheduleDialog input={{ ids: [1, 2] }} described="2 jobs" onClose={jest.fn()} />);
  await fillIn('Planned date', '01-Mar-2030');
  await user.click(screen.getByRole('radio', { name: 'By a number of days' }));
  await fillIn('Days', '3');
  await press('Reschedule');
  await screen.findByText('1 skipped: It is Started');
  expect(server.inputs(jobActionsApi.reschedule)).toEqual([
    { ids: [1, 2], days: 3, direction: 'Later', planned_date: null },
  ]);
});
