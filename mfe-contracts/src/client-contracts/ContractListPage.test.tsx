import { type ContractRow, contractsApi } from '@precinct/shared-api/contracts';
import { press, renderSignedIn, server, user } from '@precinct/shared-ui/testing';
import { screen } from '@testing-library/react';
import ContractListPage from './ContractListPage';

const items = ['Draft', 'Active', 'Reopening', 'Expired'].map(
  (status, at) => ({ id: at + 1, code: `C${at + 1}`, name: `Estate ${at + 1}`, status }) as ContractRow,
);

test('Active and Reopening contracts cannot be selected, so they are not deleted', async () => {
  server.on(contractsApi.list, { items, total: 4 });
  server.on(contractsApi.delete, { total: 2, skipped: [] });
  renderSignedIn(<ContractListPage />, { isSuper: true });
  expect(await screen.findByLabelText('Select C2')).toBeDisabled();
  expect(await screen.findByLabelText('Select C3')).toBeDisabled();

  await user.click(await screen.findByLabelText('Select all on this page'));
  await user.click(screen.getByText('Delete'));
  await press('Delete', await screen.findByRole('dialog'));
  await screen.findByText('Successfully deleted');
  expect(server.inputs(contractsApi.delete)).toEqual([{ ids: [1, 4] }]);
});
