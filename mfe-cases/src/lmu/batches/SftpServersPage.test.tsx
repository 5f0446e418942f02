import { sftpSourcesApi } from '@precinct/shared-api/suppliers';
import { press, renderSignedIn, server } from '@precinct/shared-ui/testing';
import { screen } from '@testing-library/react';
import SftpServersPage from './SftpServersPage';

test('a server can be tried from the page on which it is added', async () => {
  server.on(sftpSourcesApi.list, { items: [], total: 0 });
  server.on(sftpSourcesApi.collect, { batch_ids: [7], passed_over: 0, left_for_later: 0, problems: [] });
  renderSignedIn(<SftpServersPage />, { permissions: ['batch_submission:create'] });
  await screen.findByText(/^No SFTP servers yet/);

  await press('Collect from SFTP');
  await screen.findByText('Collected 1 batch');
  expect(server.inputs(sftpSourcesApi.collect)).toHaveLength(1);
});
