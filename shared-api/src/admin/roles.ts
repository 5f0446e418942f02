import { z } from 'zod';
import { column, endpoint, field, resourceEndpoints } from '../core';

const row = z.object({
  id: column.id(),
  version: column.number(),
  name: column.text('Role'),
  description: column.text('Description').nullable(),
  user_count: column.number('Users'),
  permission_count: column.number('Permissions'),
  /** For the export: each module, with what the role may do there. */
  summary: column.text('May').nullable(),
  permissions: z.array(z.string()),
});

const detail = row.extend({
  /** The flags that the caller may switch on or off in it. */
  changeable: z.array(z.string()),
  /** Why the caller cannot change it at all, if they cannot. */
  why_locked: z.string().nullable(),
});

export type Role = z.output<typeof row>;
export type RoleDetail = z.output<typeof detail>;

const flag = z.object({ key: z.string(), label: z.string() });

const section = z.object({
  title: z.string(),
  modules: z.array(
    z.object({
      key: z.string(),
      label: z.string(),
      /** Of read, create, update and delete, those that it has. A role stores one as `module:action`. */
      actions: z.array(z.string()),
      allowances: z.array(flag),
      /** Flags that take something away, which "select all" leaves alone. */
      restrictions: z.array(flag),
    }),
  ),
});

export type PermissionSection = z.output<typeof section>;

export const rolesApi = {
  ...resourceEndpoints('/api/roles', {
    noun: ['role', 'roles'],
    modules: [],
    masterModule: 'roles',
    changesSession: true,
    row,
    detail,
    defaultSort: { column: 'name', direction: 'asc' },
    fixed: {},
    details: {
      name: field.text(100),
      description: field.optionalText(500),
      /** Left out, they stay as they are. */
      permissions: field.list(field.text(100), 1000).optional(),
    },
  }),
  clone: endpoint('POST /api/roles/clone', {
    summary: 'Copy a role under a new name',
    access: 'roles:create',
    input: z.object({ id: field.id, name: field.text(100) }),
    output: detail,
  }),
  matrix: endpoint('GET /api/roles/modules', {
    summary: 'List every permission and allowance that a role can be given, by section',
    access: 'signed-in',
    input: field.nothing,
    output: z.array(section),
  }),
};
