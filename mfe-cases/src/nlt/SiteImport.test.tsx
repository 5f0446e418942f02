import { press, renderSignedIn, server, user } from '@precinct/shared-ui/testing';
import { screen, waitFor } from '@testing-library/react';
import { coveredSitesApi, nltContractsApi } from '@precinct/shared-api/cases';
import { SiteImport } from './SiteImport';

const FINDINGS = { total: 2, created: 2, updated: 0, unchanged: 0, rejected: 0, problems: [], notices: [] };

test('each choice of files gets a preview, and both are sent together', async () => {
  server.on(nltContractsApi.search, { items: [{ id: 7, name: 'Fibre', detail: null }], total: 1 });
  server.on(coveredSitesApi.import, FINDINGS);
  renderSignedIn(<SiteImport onClose={() => undefined} />, { permissions: ['nlt_property:create'] });
  const previews = (count: number) =>
    waitFor(() => expect(server.inputs(coveredSitesApi.import)).toHaveLength(count));

  await user.upload(await screen.findByLabelText('Buildings file'), new File(['a'], 'buildings.csv'));
  await previews(1);
  await user.upload(screen.getByLabelText('Units file'), new File(['b'], 'wrong.csv'));
  await previews(2);
  await user.upload(screen.getByLabelText('Units file'), new File(['c'], 'units.csv'));
  await previews(3);

  await screen.findByText('2 sites: 2 to add, 0 to update, 0 unchanged, 0 bad');
  await press('Import');
  await screen.findByText('2 sites: 2 added, 0 updated, 0 unchanged, 0 skipped');
  expect(server.inputs(coveredSitesApi.import).at(-1)).toMatchObject({
    file_import: { name: 'buildings.csv' },
    file_units: { name: 'units.csv' },
  });
});
