import * as z from 'zod';
import { bulkEndpoint, column, endpoint, field, listEndpoint, type Statuses } from '../core';
import { remoteName } from '../federation/build';

const tokenStatuses = { Active: 'success', Revoked: 'neutral' } as const satisfies Statuses;

const tokenRow = z.object({
  id: column.id(),
  name: column.text('Name'),
  remote: column.text('May release'),
  status: column.status('Status', tokenStatuses),
  created_by_name: column.text('Created by'),
  created_at: column.instant('Created'),
  last_used_at: column.instant('Last used').nullable(),
});

export type AppToken = z.output<typeof tokenRow>;

export const appTokensApi = {
  list: listEndpoint('GET /api/app-token', {
    noun: ['app token', 'app tokens'],
    access: 'super-user',
    row: tokenRow,
    defaultSort: { column: 'id', direction: 'desc' },
    whyNotSelectable: ({ status }) => (status === 'Revoked' ? 'The token is already revoked' : undefined),
  }),
  create: endpoint('POST /api/app-token', {
    summary: 'Create a token that may release one remote. Its text is given only here',
    access: 'super-user',
    input: z.object({ name: field.text(100), remote: remoteName }),
    output: tokenRow.extend({ token: z.string() }),
  }),
  revoke: bulkEndpoint('DELETE /api/app-token', { summary: 'Revoke app tokens', access: 'super-user' }),
};
