import { z } from 'zod';
import { inContract } from '../contracts/places';
import {
  bulkEndpoint,
  column,
  endpoint,
  exportEndpoint,
  field,
  importEndpoints,
  listEndpoint,
  lookupEndpoint,
  option,
  type Statuses,
} from '../core';
import { type UserKind, userKinds } from '../session';

export const userStatuses = {
  Invited: 'info',
  Active: 'success',
  Locked: 'danger',
  Deactivated: 'neutral',
} as const satisfies Statuses;

export const userKindNames = {
  client: 'Client staff',
  supplier: 'Supplier staff',
  'fm-officer': 'FM officer',
  tenant: 'Tenant',
} as const satisfies Record<UserKind, string>;

export const contactModes = ['Email', 'Phone', 'SMS'] as const;

const userRow = z.object({
  id: column.id(),
  version: column.number(),
  name: column.text('Name'),
  email: column.text('Email'),
  status: column.status('Status', userStatuses),
  kind: z.enum(userKinds),
  kind_name: column.choice('Kind', Object.values(userKindNames)),
  organisation_id: column.id(),
  organization: column.text('Company'),
  role_names: column.text('Roles').nullable(),
  department: column.text('Department').nullable(),
  designation: column.text('Designation').nullable(),
  phone: column.text('Phone').nullable(),
  preferred_contact_mode: column.choice('Prefers', contactModes),
  address_line: column.text('Address').nullable(),
  active: column.boolean(),
  is_super: column.boolean('Super user'),
  mfa_required: column.boolean('2FA required'),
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
  /** Why the caller cannot change this account, if they cannot. */
  why_locked: z.string().nullable(),
});

export type UserRow = z.output<typeof userRow>;
export type User = z.output<typeof user>;

const params = z.object({
  kind: field.oneOf(userKinds).optional(),
  organization_id: field.id.optional(),
  /** Also the users beyond the caller's contracts, and those with no duty. It takes an allowance. */
  all: z.boolean().optional(),
});

const listing = {
  row: userRow,
  defaultSort: { column: 'name', direction: 'asc' },
  defaultLimit: 50,
} as const;
const list = listEndpoint('GET /api/users', {
  ...listing,
  noun: ['user', 'users'],
  access: 'users:read',
  params,
});

const details = {
  name: field.text(),
  email: field.email,
  organisation_id: field.id,
  phone: field.optionalText(40),
  department: field.optionalText(),
  designation: field.optionalText(),
  preferred_contact_mode: field.oneOf(contactModes).default('Email'),
  mfa_required: field.flag(),
};

const update = {
  summary: "Update a user. A new email address ends the user's sessions",
  access: 'users:update',
  changesSession: true,
  input: z.object({ ...details, id: field.id, version: field.version }),
  output: user,
} as const;

const onUser = { access: 'users:update', input: field.byId, output: user } as const;

export const invitationMessages = {
  sent: 'Invitation sent',
  kept: 'The invitation is kept in the outbox, because no mail server is set up',
} as const;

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
  checkEmail: endpoint('GET /api/users/check-existed', {
    summary: 'Say whether an email address has an account',
    access: 'users:create',
    input: z.object({ email: field.email }),
    output: z.object({ existed: z.boolean() }),
  }),
  create: endpoint('POST /api/users', {
    summary: 'Invite a user by mail, and give them their first duty',
    access: 'users:create',
    input: z.object({
      ...details,
      kind: field.oneOf(userKinds),
      /** Only a super user may leave the duty out. */
      contract_id: field.optional(field.id),
      role_id: field.optional(field.id),
      property_id: field.optional(field.id),
    }),
    /** Without a mail server, the invitation is kept in the outbox. */
    output: field.byId.extend({ is_mailed: z.boolean() }),
  }),
  update: endpoint('PUT /api/users/{id}', update),
  updateByPost: endpoint('POST /api/users/{id}', update),
  import: importEndpoints('/api/users/import', { noun: 'users', access: 'users:create', params: inContract }),
  inviteAgain: endpoint('POST /api/users/{id}/invite', {
    summary: 'Mail a new invitation to a user who has not signed in yet',
    ...onUser,
  }),
  unlock: endpoint('POST /api/users/{id}/unlock', {
    summary: 'Unlock an account that wrong passwords have locked',
    ...onUser,
  }),
  resetTwoFactor: endpoint('POST /api/users/{id}/reset-mfa', {
    summary: "Remove another user's phone and recovery codes, and end their sessions",
    ...onUser,
    access: 'users:allow_modify_mfa',
  }),
  deactivate: bulkEndpoint('DELETE /api/users', {
    summary: 'Deactivate users, which signs them out at once',
    access: 'users:delete',
    params,
  }),
  restore: bulkEndpoint('POST /api/users/restore', {
    summary: 'Restore deactivated users',
    access: 'users:update',
    params,
  }),
};

export const superUsersApi = {
  list: listEndpoint('GET /api/users/super', {
    ...listing,
    noun: ['super user', 'super users'],
    access: 'super-user',
  }),
  add: endpoint('POST /api/users/super', {
    summary: 'Make a member of staff a super user',
    access: 'super-user',
    input: z.object({ user_id: field.id }),
    output: user,
  }),
  remove: {
    ...bulkEndpoint('DELETE /api/users/super', {
      summary: 'Make super users ordinary users. One who can sign in always stays',
      access: 'super-user',
    }),
    changesSession: true,
  },
};
