import { purgingApi } from '@precinct/shared-api/platform';
import { refusal, renderSignedIn, server } from '@precinct/shared-ui/testing';
import { screen } from '@testing-library/react';
import TablePurgingPage from './TablePurgingPage';

test('someone without the permission on every contract is told so calmly', async () => {
  server.on(purgingApi.tables, refusal(422, 'Logs tell of every contract'));
  renderSignedIn(<TablePurgingPage />, { permissions: ['table_purging:read'] });

  expect(await screen.findByRole('status')).toHaveTextContent('Logs tell of every contract.');
  expect(screen.queryByRole('alert')).toBeNull();
});
