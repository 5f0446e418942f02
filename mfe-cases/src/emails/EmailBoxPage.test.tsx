import { emailsApi, mailboxesApi } from '@precinct/shared-api/cases';
import { press, renderSignedIn, server } from '@precinct/shared-ui/testing';
import { screen } from '@testing-library/react';
import EmailBoxPage from './EmailBoxPage';

jest.mock('./ComposeDialog', () => ({
  ComposeDialog: ({ draft }: { draft: { mailbox_id?: number } }) => <p>From {draft.mailbox_id ?? 'none'}</p>,
}));

test.each([
  ['inbox', 'From 1'],
  ['ask', 'From none'],
])('a new mail in the %s box starts as %j, because only a sole mailbox is assumed', async (box, expected) => {
  const items = (['inbox', 'ask', 'ask'] as const).map((mail_box, at) => ({
    id: at + 1,
    name: 'Desk',
    mail_box,
    has_problem: true,
  }));
  server.on(mailboxesApi.search, { items, total: items.length });
  server.on(emailsApi.list, { items: [], total: 0 });
  renderSignedIn(<EmailBoxPage />, {
    path: '/case/emails/:box',
    at: `/case/emails/${box}`,
    permissions: ['email_management:read', 'email_management:create'],
  });
  await screen.findByText(/cannot be fetched/);
  await press('Write mail');
  expect(await screen.findByText(expected)).toBeDefined();
});
