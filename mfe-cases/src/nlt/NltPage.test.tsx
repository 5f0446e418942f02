import { renderSignedIn, server } from '@precinct/shared-ui/testing';
import { screen } from '@testing-library/react';
import { nltContractsApi } from '@precinct/shared-api/cases';
import { NltPage } from './NltPage';

test('offers the tabs that the user may read, and says when the module is off', async () => {
  server.on(nltContractsApi.search, { items: [], total: 0 });
  renderSignedIn(
    <NltPage title="Covered sites" subtitle="">
      {null}
    </NltPage>,
    { permissions: ['nlt_property:read'] },
  );
  await screen.findByText(/^None of your contracts has the NLT module on/);
  expect(screen.getAllByRole('link').map(({ textContent }) => textContent)).toEqual([
    'Covered sites',
    'Properties',
  ]);
});
