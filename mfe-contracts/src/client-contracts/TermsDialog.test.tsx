import { contractsApi } from '@precinct/shared-api/contracts';
import { press, renderSignedIn, server } from '@precinct/shared-ui/testing';
import { screen } from '@testing-library/react';
import { TermsDialog } from './TermsDialog';

test('a new term is a year from the day after the last, and the old one keeps its id', async () => {
  const first = { id: 4, start_date: '2025-03-01', end_date: '2027-02-28' };
  server.on(contractsApi.saveTerms, {});
  renderSignedIn(
    <TermsDialog
      contract={{ id: 1, version: 2, contract_terms: [first] }}
      endpoint={contractsApi.saveTerms}
      onClose={() => undefined}
    />,
  );
  await press('Add a term');
  await press('Save');
  await screen.findByText('Successfully updated');
  expect(server.inputs(contractsApi.saveTerms)).toMatchObject([
    { version: 2, contract_terms: [first, { start_date: '2027-03-01', end_date: '2028-02-29' }] },
  ]);
});
