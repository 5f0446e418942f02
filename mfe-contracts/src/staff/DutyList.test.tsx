import type { Permission } from '@precinct/shared-api';
import { dutiesApi } from '@precinct/shared-api/admin';
import { renderSignedIn, server } from '@precinct/shared-ui/testing';
import { screen } from '@testing-library/react';
import { DutyList } from './DutyList';

test.each<[Permission[], string[]]>([
  [['client_staff:create', 'users:create'], []],
  [['fm_officer:create'], ['Give a duty']],
  [
    ['user_duty:create', 'users:create'],
    ['Give a duty', 'Invite a new user'],
  ],
])('with %j, the FM officers list offers %j', async (permissions, expected) => {
  server.on(dutiesApi.list, { items: [], total: 0 });
  renderSignedIn(<DutyList contract_id={1} kind="fm-officer" empty="" />, { permissions });
  await screen.findByText(/^No duties yet/);
  const offered = screen.queryAllByRole('button', { name: /duty|Invite/ });
  expect(offered.map(({ textContent }) => textContent)).toEqual(expected);
});
