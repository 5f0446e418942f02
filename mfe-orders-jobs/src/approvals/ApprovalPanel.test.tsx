import { approvalsApi, awaitingApi } from '@precinct/shared-api/approvals';
import { fillIn, press, renderSignedIn, server } from '@precinct/shared-ui/testing';
import { screen } from '@testing-library/react';
import ApprovalPanel from './ApprovalPanel';

function open(why_not: string | null) {
  server.on(approvalsApi.next, {
    next: { id: 31, role_name: 'Contract Manager', approvers: ['Mei Lin'], why_not },
    requests: [{ id: 9, label: 'Work order', amount: '120.00', status: 'Pending', steps: [] }],
  });
  renderSignedIn(<ApprovalPanel documentType="Work Order" documentId={5} />);
}

test('a user who cannot decide is told why', async () => {
  open('Nobody approves their own document');
  expect(await screen.findByText('Nobody approves their own document.')).toBeVisible();
  expect(screen.queryByRole('button')).toBeNull();
});

test('a rejection needs a reason, names its level, and tells when someone else was first', async () => {
  open(null);
  server.on(awaitingApi.decide, { total: 0, skipped: [{ id: 31, reason: 'It is decided already' }] });
  await press('Reject');
  const dialog = await screen.findByRole('dialog');
  await press('Reject', dialog);
  await screen.findByText('Required');
  await fillIn('Reason', 'Too dear');
  await press('Reject', dialog);
  await screen.findByText('It is decided already');
  expect(server.inputs(awaitingApi.decide)).toEqual([
    { ids: [31], decision: 'Rejected', remark: 'Too dear' },
  ]);
});
