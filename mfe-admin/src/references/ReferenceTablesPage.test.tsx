import { referencesApi } from '@precinct/shared-api/platform';
import { press, renderSignedIn, server } from '@precinct/shared-ui/testing';
import { screen } from '@testing-library/react';
import ReferenceTablesPage from './ReferenceTablesPage';

const value = { id: 1, version: 1, list: 'cancel_reason', name: 'Duplicate', active: true } as const;

test('a row that is opened again shows what the server holds now', async () => {
  server.on(referencesApi.list, { items: [value], total: 1 });
  server.on(referencesApi.get, value);
  renderSignedIn(<ReferenceTablesPage />, { isSuper: true });
  await press('Duplicate');
  await screen.findByDisplayValue('Duplicate');
  await press('Cancel');

  server.on(referencesApi.get, { ...value, version: 2, name: 'Raised twice' });
  await press('Duplicate');
  expect(await screen.findByDisplayValue('Raised twice')).toBeInTheDocument();
});
