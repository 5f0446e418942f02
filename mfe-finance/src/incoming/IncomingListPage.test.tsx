import type { Permission } from '@precinct/shared-api';
import { incomingAllowances, incomingDocumentsApi } from '@precinct/shared-api/suppliers';
import { fillIn, press, renderSignedIn, server, user } from '@precinct/shared-ui/testing';
import { screen, waitFor, within } from '@testing-library/react';
import IncomingListPage from './IncomingListPage';

const draft = {
  id: 1,
  contract_id: 1,
  lft: null,
  document_number: 'DJ-1',
  document_type: 'DORJ',
  status: 'Draft',
  booked_as: null,
};
const verbs = (): string[] =>
  screen
    .queryAllByRole('button', { name: /^(Accept|Endorse|Reject)$/ })
    .map(({ textContent }) => textContent);

async function open(items: object[], permissions: Permission[]) {
  server.on(incomingDocumentsApi.list, { items, total: items.length });
  renderSignedIn(<IncomingListPage />, { path: '/v2/incoming-documents', permissions });
  await screen.findByRole('link', { name: 'DJ-1' });
}

test('it starts at Draft, and the toggle swaps that filter for the endorsed DORJs', async () => {
  await open([draft], []);
  expect(server.inputs(incomingDocumentsApi.list)).toMatchObject([
    { filter: { status: { value: ['Draft'] } } },
  ]);
  expect(verbs()).toEqual([]);

  await user.click(screen.getByRole('switch', { name: 'Endorsed DORJs' }));
  await waitFor(() =>
    expect(server.lastInput(incomingDocumentsApi.list)).toMatchObject({ endorsed_dorjs: true }),
  );
  expect(server.lastInput(incomingDocumentsApi.list)).not.toHaveProperty('filter.status');
});

test('only the verdicts that a selected document can take are offered, and a rejection sends its reason', async () => {
  server.on(incomingDocumentsApi.setStatus, { total: 1, skipped: [] });
  await open(
    [draft, { ...draft, id: 2, document_number: 'DJ-2', status: 'Accepted' }],
    Object.values(incomingAllowances),
  );
  expect(verbs()).toEqual(['Accept', 'Endorse', 'Reject']);

  await user.click(
    within(screen.getByRole('link', { name: 'DJ-2' }).closest<HTMLElement>('[role=row]')!).getByRole(
      'checkbox',
    ),
  );
  expect(verbs()).toEqual(['Endorse', 'Reject']);

  await press('Reject');
  await fillIn('Reason', 'Unsigned');
  await press('Reject', screen.getByRole('dialog'));
  await screen.findByText('Rejected 1 document');
  expect(server.inputs(incomingDocumentsApi.setStatus)).toMatchObject([
    { ids: [2], status: 'Rejected', remark: 'Unsigned' },
  ]);
});
