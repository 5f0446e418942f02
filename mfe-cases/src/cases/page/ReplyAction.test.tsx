import { emailsApi } from '@precinct/shared-api/cases';
import { press, renderSignedIn, server } from '@precinct/shared-ui/testing';
import { screen } from '@testing-library/react';
import { useSelectedRows } from '../../use-selected-rows';
import { ReplyAction } from './ReplyAction';

jest.mock('../../use-selected-rows');
jest.mock('../../emails/ComposeDialog', () => ({
  ComposeDialog: ({ draft }: { draft: { reply_to_id: number } }) => <p>Answering {draft.reply_to_id}</p>,
}));

test.each([
  [[], 'Please select a item'],
  [[{ id: 1, email_id: null }], 'Please select Email Related Activity'],
  [[{ id: 1, email_id: 7 }], 'Answering 7'],
])('Reply with %j selected gives %j', async (selected, expected) => {
  jest.mocked(useSelectedRows).mockReturnValue(selected);
  server.on(emailsApi.get, {
    id: 7,
    contract_id: 1,
    text: 'It drips',
    received_time: '2026-03-06T01:00:00.000Z',
    time_zone: 'UTC',
  });
  renderSignedIn(<ReplyAction />, { permissions: ['email_management:read', 'email_management:create'] });
  await press('Reply');
  expect(await screen.findByText(expected)).toBeDefined();
});
