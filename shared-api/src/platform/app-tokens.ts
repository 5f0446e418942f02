import { z } from 'zod';
import { bulkEndpoint, column, endpoint, field, listEndpoint, type Statuses } from '../core';
import { remoteName } from '../federation/build';
import { permissionKey } from './permission-key';

const tokenStatuses = {
  Active: 'success',
  Expired: 'warning',
  Revoked: 'neutral',
} as const satisfies Statuses;

const tokenRow = z.object({
  id: column.id(),
  name: column.text('Name'),
  remote: column.text('May release').nullable(),
  contract_names: column.text('Contracts').nullable(),
  permissions: z.array(z.string()),
  status: column.status('Status', tokenStatuses),
  created_by: column.id(),
  created_by_name: column.text('Created by'),
  created_at: column.instant('Created'),
  expires_at: column.instant('Expires').nullable(),
  last_used_at: column.instant('Last used').nullable(),
});

export type AppToken = z.output<typeof tokenRow>;

const withText = tokenRow.extend({ token: z.string() });

const params = z.object({ only_releases: z.boolean().optional() });

/** A super user sees every token, and anyone else their own. */
export const appTokensApi = {
  list: listEndpoint('GET /api/app-token', {
    noun: ['app token', 'app tokens'],
    access: 'app_token:read',
    row: tokenRow,
    params,
    defaultSort: { column: 'id', direction: 'desc' },
    whyNotSelectable: ({ status }) => (status === 'Revoked' ? 'The token is already revoked' : undefined),
  }),
  create: endpoint('POST /api/app-token', {
    summary:
      'Create a token that may release one remote, or use some permissions on some contracts. Its text is given only here',
    access: 'app_token:create',
    input: z.object({
      name: field.text(100),
      /** Only a super user may give this. */
      remote: field.optional(remoteName),
      contract_ids: field.list(field.id, 100).default([]),
      permissions: field.list(permissionKey, 500).default([]),
      /** Left out, it lasts until it is revoked. */
      expires_in_days: field.optional(field.wholeNumber(1, 3650)),
    }),
    output: withText,
  }),
  rotate: endpoint('PUT /api/app-token', {
    summary: "Replace a token's text. The old text stops working at once",
    access: 'app_token:update',
    input: field.byId,
    output: withText,
  }),
  revoke: bulkEndpoint('DELETE /api/app-token', {
    summary: 'Revoke app tokens',
    access: 'app_token:delete',
    params,
  }),
};
