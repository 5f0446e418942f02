import type { Email } from '@precinct/shared-api/cases';
import { press, renderSignedIn } from '@precinct/shared-ui/testing';
import { screen } from '@testing-library/react';
import type { CaseDraft } from '../cases/form/LogCaseDialog';
import { EmailActions } from './EmailActions';

jest.mock('../cases/form/LogCaseDialog', () => ({
  LogCaseDialog: ({ draft }: { draft: CaseDraft }) => <output>{draft.reported_at}</output>,
}));

test('a case that is started from a mail was reported when the mail arrived', async () => {
  const received_time = '2026-03-06T01:00:00.000Z';
  const reply = { to: ['ann@example.com'], cc: [], subject: '' };
  const email = { id: 3, contract_id: 1, is_incoming: true, received_time, reply } as unknown as Email;
  renderSignedIn(<EmailActions email={email} isFree onMarkedUnread={jest.fn()} />, {
    permissions: ['email_management:update', 'case_management:create'],
  });
  await press('Start a case');
  expect(await screen.findByText(received_time)).toBeDefined();
});
