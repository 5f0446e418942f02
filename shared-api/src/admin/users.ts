import * as z from 'zod';
import {
  bulkEndpoint,
  column,
  endpoint,
  exportEndpoint,
  field,
  listEndpoint,
  lookupEndpoint,
  option,
  type Statuses,
} from '../core';
import { userKinds } from '../session/profile';

export const userStatuses = { Active: 'success', Deactivated: 'neutral' } as const satisfies Statuses;

const userRow = z.object({
  id: column.id(),
  name: column.text('Name'),
  email: column.text('Email'),
  status: column.status('Status', userStatuses),
  kind_name: column.choice('Kind', ['Client staff', 'Supplier staff', 'FM officer', 'Tenant']),
  organization: column.text('Company'),
  role_names: column.text('Roles').nullable(),
  department: column.text('Department').nullable(),
  designation: column.text('Designation').nullable(),
  phone: column.text('Phone').nullable(),
  active: column.boolean(),
  is_super: column.boolean('Super user'),
  microsoft2fa_enable: column.boolean('2FA'),
  last_sign_in_at: column.instant('Last sign-in').nullable(),
});

const user = userRow.extend({
  duties: z.array(
    z.object({
      id: z.number(),
      contract_name: z.string(),
      role_name: z.string(),
      location_name: z.string().nullable(),
    }),
  ),
});

export type UserRow = z.output<typeof userRow>;
export type User = z.output<typeof user>;

const list = listEndpoint('GET /api/users', {
  noun: ['user', 'users'],
  access: 'users:read',
  row: userRow,
  defaultSort: { column: 'name', direction: 'asc' },
  defaultLimit: 50,
});

export const usersApi = {
  list,
  export: exportEndpoint(list),
  get: endpoint('GET /api/users/{id}', {
    summary: 'Read a user and their duties',
    access: 'users:read',
    input: field.byId,
    output: user,
  }),
  search: lookupEndpoint('GET /api/users/search', {
    summary:
      'Find a user. Without a contract, it finds everyone for those who may give duties, and nobody for others',
    row: option,
    params: z.object({
      contract_id: field.id.optional(),
      kind: field.oneOf(userKinds).optional(),
      organization_id: field.id.optional(),
      /** Keeps the FM officers and client staff. */
      own_staff: z.boolean().optional(),
    }),
  }),
  create: endpoint('POST /api/users', {
    summary: 'Invite a user by mail, and give them their first duty',
    access: 'users:create',
    input: z.object({
      name: field.text(),
      email: field.email,
      kind: field.oneOf(userKinds),
      organisation_id: field.id,
      phone: field.optionalText(40),
      department: field.optionalText(),
      designation: field.optionalText(),
      contract_id: field.id,
      role_id: field.id,
      property_id: field.optional(field.id),
    }),
    output: field.byId,
  }),
  deactivate: bulkEndpoint('DELETE /api/users', {
    summary: 'Deactivate users, which signs them out at once',
    access: 'users:delete',
  }),
  restore: bulkEndpoint('POST /api/users/restore', {
    summary: 'Restore deactivated users',
    access: 'users:update',
  }),
};
