import { contractLookups } from '@precinct/shared-api/contracts';
import { fillIn, renderSignedIn, server } from '@precinct/shared-ui/testing';
import { screen, waitFor } from '@testing-library/react';
import __Pascal__Page from './__Pascal__Page';

test("it shows the user's contracts, and searches them on the server", async () => {
  server.on(contractLookups.contracts, { items: [{ id: 1, name: 'Harbourside Estate', detail: 'HBS-FM' }], total: 1 });
  renderSignedIn(<__Pascal__Page />);
  expect(await screen.findByRole('cell', { name: 'Harbourside Estate' })).toBeInTheDocument();

  await fillIn('Find a contract', 'north');
  await waitFor(() => expect(server.inputs(contractLookups.contracts).at(-1)).toEqual({ search: 'north' }));
});
