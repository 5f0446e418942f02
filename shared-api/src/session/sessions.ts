import { z } from 'zod';
import { bulkEndpoint, column, listEndpoint } from '../core';

const row = z.object({
  id: column.id(),
  device: column.text('Device'),
  ip: column.text('Address').nullable(),
  signed_in_with: column.choice('Signed in with', ['Password', 'Single sign-on']),
  created_at: column.instant('Signed in'),
  refreshed_at: column.instant('Last renewed'),
  is_current: column.boolean('This one'),
});

export type OwnSession = z.output<typeof row>;

/** The caller's own. */
export const sessionsApi = {
  list: listEndpoint('GET /api/users/sessions', {
    noun: ['session', 'sessions'],
    access: 'signed-in',
    row,
    defaultSort: { column: 'created_at', direction: 'desc' },
    whyNotSelectable: ({ is_current }) => (is_current ? 'Sign out to end this session' : undefined),
  }),
  revoke: bulkEndpoint('DELETE /api/users/sessions', {
    summary: "End some of the caller's other sessions",
    access: 'signed-in',
  }),
};
