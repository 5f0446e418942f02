import type { Permission } from '@precinct/shared-api';
import { type Case, caseActionsApi, casesApi } from '@precinct/shared-api/cases';
import { attachmentsApi } from '@precinct/shared-api/platform';
import { fillIn, press, renderSignedIn, server, user } from '@precinct/shared-ui/testing';
import { screen, within } from '@testing-library/react';
import CasePage from './CasePage';

const UPDATE = 'case_management:update';
const CANCEL = 'case_management:allow_cancel_case';

const empty = {
  timeline: [],
  remarks: [],
  duplicates: [],
  fields: [],
  parent_case_id: null,
  person_in_charge_id: 4,
};

async function open(record: Partial<Case>, permissions: Permission[]) {
  server.on(casesApi.get, { id: 9, contract_id: 1, case_number: 'CS-9', ...empty, ...record });
  server.on(attachmentsApi.list, { items: [], total: 0 });
  renderSignedIn(<CasePage />, { path: '/case/:id', at: '/case/9', permissions });
  await screen.findByText(/^No attachments yet/);
  return screen.getByRole('heading', { name: 'CS-9' }).closest<HTMLElement>('.page-header')!;
}

test.each<[Partial<Case>, Permission[], string[]]>([
  [{ status: 'Assigned' }, [UPDATE], ['More', 'Edit', 'Acknowledge', 'Complete case']],
  [{ status: 'RWO Issued' }, [UPDATE], ['More', 'Edit']],
  [{ status: 'Assigned', parent_case_id: 8 }, [UPDATE], ['Edit']],
  [
    { status: 'ST Replied', is_nlt: true },
    [UPDATE],
    ['More', 'Edit', 'Escalate', 'Reply finally (Final NFCR)'],
  ],
  [{ status: 'Completed' }, [UPDATE, CANCEL], ['Edit', 'Close case']],
  [{ status: 'Closed' }, [UPDATE], []],
])('a case that is %j, with %j, offers %j', async (record, permissions, expected) => {
  const buttons = within(await open(record, permissions)).queryAllByRole('button');
  expect(buttons.map(({ textContent }) => textContent)).toEqual(expected);
});

test('cancelling needs a reason', async () => {
  server.on(caseActionsApi.logStatus, {});
  await press('More', await open({ status: 'Open' }, [UPDATE, CANCEL]));
  await user.click(await screen.findByRole('menuitem', { name: 'Cancel case' }));
  const dialog = await screen.findByRole('dialog');
  await press('Cancel case', dialog);
  await screen.findByText('Required');
  await fillIn('Reason', 'Reported twice');
  await press('Cancel case', dialog);
  await screen.findByText('Successfully updated');
  expect(server.inputs(caseActionsApi.logStatus)).toMatchObject([
    { work_item_id: 9, status: 'Cancelled', remark: 'Reported twice' },
  ]);
});
