import { contractsApi } from '@precinct/shared-api/contracts';
import { press, renderSignedIn } from '@precinct/shared-ui/testing';
import { screen } from '@testing-library/react';
import { StatusMoves } from './StatusMoves';

test.each([
  ['2020-12-31', 1],
  ['2199-12-31', 0],
])('activating a contract that runs to %s gives %i warnings about its term', async (end_date, count) => {
  renderSignedIn(
    <StatusMoves
      contract={{ id: 1, name: 'Quayside', status: 'Reopening', end_date, time_zone: 'Asia/Singapore' }}
      endpoint={contractsApi.setStatus}
      whenActive="Work can be raised."
      whenEnded=""
    />,
  );
  await press('Activate');
  await screen.findByText('Work can be raised.');
  expect(screen.queryAllByText(/Its last term ended on/)).toHaveLength(count);
});
