import { naturesApi } from '@precinct/shared-api/cases';
import { contractLookups } from '@precinct/shared-api/contracts';
import { fillIn, press, renderSignedIn, server } from '@precinct/shared-ui/testing';
import { screen } from '@testing-library/react';
import { Natures } from './Natures';

const LIGHTING = { id: 4, version: 1, contract_id: 1, name: 'Lighting', path: 'Lighting', active: true };

test('a nature is read and saved under its contract, which its address names', async () => {
  server.on(naturesApi.list, { items: [LIGHTING], total: 1 });
  server.on(naturesApi.get, LIGHTING);
  server.on(naturesApi.update, LIGHTING);
  server.on(contractLookups.priorities, { names: [], default_name: '' });
  renderSignedIn(<Natures contract_id={1} />, {
    permissions: ['case_settings:read', 'case_settings:update'],
  });

  await press('Lighting');
  await fillIn('Name', 'Lights');
  await press('Save');
  await screen.findByText('Successfully updated');
  expect(server.inputs(naturesApi.get)[0]).toEqual({ contract_id: 1, id: 4 });
  expect(server.inputs(naturesApi.update)).toMatchObject([{ contract_id: 1, id: 4, name: 'Lights' }]);
});
