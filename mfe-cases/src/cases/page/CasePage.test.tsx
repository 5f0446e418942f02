import type { Permission } from '@precinct/shared-api';
import { casesApi, type CaseStatus } from '@precinct/shared-api/cases';
import { attachmentsApi } from '@precinct/shared-api/platform';
import { fillIn, press, renderSignedIn, server } from '@precinct/shared-ui/testing';
import { screen, within } from '@testing-library/react';
import CasePage from './CasePage';

const UPDATE = 'case_management:update';
const CANCEL = 'case_management:allow_cancel_case';

async function open(status: CaseStatus, permissions: Permission[]) {
  server.on(casesApi.get, { id: 9, contract_id: 1, case_number: 'CS-9', status, timeline: [] });
  server.on(attachmentsApi.list, { items: [], total: 0 });
  renderSignedIn(<CasePage />, { path: '/case/:id', at: '/case/9', permissions });
  await screen.findByText(/^No attachments yet/);
  return screen.getByRole('heading', { name: 'CS-9' }).closest<HTMLElement>('.page-header')!;
}

test.each<[CaseStatus, Permission[], string[]]>([
  ['Open', [UPDATE], ['Complete case']],
  ['Open', [UPDATE, CANCEL], ['Cancel case', 'Complete case']],
  ['RWO Issued', [UPDATE, CANCEL], []],
  ['Completed', [UPDATE, CANCEL], ['Close case']],
])('a case that is %s, with %j, offers %j', async (status, permissions, expected) => {
  const buttons = within(await open(status, permissions)).queryAllByRole('button');
  expect(buttons.map(({ textContent }) => textContent)).toEqual(expected);
});

test('cancelling needs a reason', async () => {
  server.on(casesApi.setStatus, {});
  await press('Cancel case', await open('Open', [UPDATE, CANCEL]));
  const dialog = await screen.findByRole('dialog');
  await press('Cancel case', dialog);
  await screen.findByText('Required');
  await fillIn('Reason', 'Reported twice');
  await press('Cancel case', dialog);
  await screen.findByText('Successfully updated');
  expect(server.inputs(casesApi.setStatus)).toMatchObject([
    { id: 9, status: 'Cancelled', remark: 'Reported twice' },
  ]);
});
