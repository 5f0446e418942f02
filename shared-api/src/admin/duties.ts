import * as z from 'zod';
import { byContract, contractColumns, inContract } from '../contracts/places';
import {
  column,
  endpoint,
  field,
  listEndpoint,
  lookupEndpoint,
  option,
  type PermissionModule,
  resourceEndpoints,
  ruleFor,
} from '../core';
import { permissionKey } from '../platform/permission-key';
import { type UserKind, userKinds } from '../session/profile';

/** `user_duty` governs every duty. Each of these governs those of one kind of user. */
export const dutyModules = {
  'fm-officer': 'fm_officer',
  client: 'client_staff',
  supplier: 'supplier_contract_staff',
  tenant: 'user_duty',
} as const satisfies Record<UserKind, PermissionModule>;

const governed = { modules: ['user_duty', 'fm_officer', 'client_staff', 'supplier_contract_staff'] } as const;

const dutyRow = z.object({
  ...contractColumns,
  user_id: column.id(),
  user_name: column.text('Name'),
  email: column.text('Email'),
  phone: column.text('Phone').nullable(),
  kind: z.enum(userKinds),
  organization_id: column.id(),
  organization: column.text('Company'),
  role_id: column.id(),
  role_name: column.text('Role'),
  /** Null: the whole contract. */
  property_id: column.id().nullable(),
  lft: column.text().nullable(),
  location_name: column.text('Limited to').nullable(),
  teams: column.text('Teams').nullable(),
  active: column.boolean('Active'),
});

export type UserDuty = z.output<typeof dutyRow>;

const holding = z.object({
  contract_id: field.id,
  role_id: field.id,
  /** One user, several, or both. */
  user_id: field.optional(field.id),
  user_ids: field.list(field.id, 100).default([]),
});

const combinedRow = dutyRow
  .pick({
    id: true,
    contract_id: true,
    contract_name: true,
    user_id: true,
    user_name: true,
    email: true,
    kind: true,
    organization: true,
    role_id: true,
    role_name: true,
  })
  .extend({ places: column.text('Where'), property_ids: z.array(z.number()) });

export type CombinedDuty = z.output<typeof combinedRow>;

export const dutiesApi = {
  ...resourceEndpoints('/api/user-duty', {
    noun: ['duty', 'duties'],
    ...governed,
    changesSession: true,
    row: dutyRow,
    params: byContract.extend({
      kind: field.oneOf(userKinds).optional(),
      organization_id: field.id.optional(),
      user_id: field.id.optional(),
      role_id: field.id.optional(),
    }),
    defaultSort: { column: 'user_name', direction: 'asc' },
    fixed: { contract_id: field.id, user_id: field.id },
    details: { role_id: field.id, property_id: field.optional(field.id) },
  }),
  combined: listEndpoint('GET /api/user-duty/combine', {
    noun: ['duty', 'duties'],
    ...ruleFor(governed, 'read'),
    row: combinedRow,
    params: byContract,
    defaultSort: { column: 'user_name', direction: 'asc' },
  }),
  assign: endpoint('PUT /api/user-duty/mutil', {
    summary: 'Give several users a role on a contract, at several locations',
    ...ruleFor(governed, 'create'),
    changesSession: true,
    input: holding.extend({
      /** None: the whole contract. */
      property_ids: field.list(field.id, 100).default([]),
      /** Left off, these locations take the place of those where they have the role now. */
      keep_others: field.flag(),
    }),
    output: z.object({ added: z.number(), removed: z.number() }),
  }),
  withdraw: endpoint('DELETE /api/user-duty/mutil', {
    summary: 'Take a role on a contract from several users, at every location',
    ...ruleFor(governed, 'delete'),
    changesSession: true,
    input: holding,
    output: z.object({ removed: z.number() }),
  }),
  holders: lookupEndpoint('GET /api/user-duty/user-list-by-role', {
    summary: 'Find the users who hold a role, or a permission, on a contract',
    row: option,
    params: inContract.extend({ role_id: field.id.optional(), permission: permissionKey.optional() }),
  }),
  atLocation: lookupEndpoint('GET /api/users/location', {
    summary: 'Find the users whose duty covers a location',
    row: option,
    params: inContract.extend({ property_id: field.id }),
  }),
  withJobAccess: lookupEndpoint('GET /api/users/access-runsheet', {
    summary: "Find the users who may open a contract's jobs, or those at one location",
    row: option,
    params: inContract.extend({ property_id: field.id.optional() }),
  }),
  roles: lookupEndpoint('GET /api/roles/search', {
    summary:
      'Find a role that the caller may give on a contract: one with no permission that they lack there',
    row: option,
    /** `kind` keeps the roles that suit such a user. */
    params: inContract.extend({ kind: field.oneOf(userKinds).optional() }),
  }),
};

const teamRow = z.object({
  ...contractColumns,
  name: column.text('Team'),
  /** The company whose staff it is made of, if that is a supplier. */
  supplier_id: column.id().nullable(),
  supplier_name: column.text('Supplier').nullable(),
  members: column.text('Members').nullable(),
  user_ids: z.array(z.number()),
});

export type Team = z.output<typeof teamRow>;

const userIds = field.list(field.id, 200);
const membership = z.object({ user_group_id: field.id, user_ids: userIds.min(1, 'Please select a item') });

/** Each member has a duty on the team's contract. */
export const teamsApi = {
  ...resourceEndpoints('/api/user-group', {
    noun: ['team', 'teams'],
    ...governed,
    row: teamRow,
    /** `own_staff` keeps the teams that belong to no supplier. */
    params: byContract.extend({ supplier_id: field.id.optional(), own_staff: z.boolean().optional() }),
    defaultSort: { column: 'name', direction: 'asc' },
    fixed: { contract_id: field.id, supplier_id: field.optional(field.id) },
    details: { name: field.text(), user_ids: userIds.default([]) },
  }),
  assign: endpoint('POST /api/user-group/assign', {
    summary: 'Add users to a team',
    ...ruleFor(governed, 'update'),
    input: membership,
    output: teamRow,
  }),
  remove: endpoint('DELETE /api/user-group/remove-user-from-group', {
    summary: 'Take users out of a team',
    ...ruleFor(governed, 'update'),
    input: membership,
    output: teamRow,
  }),
  search: lookupEndpoint('GET /api/user-group/search', {
    summary: 'Find a team',
    row: option,
    /** `assignable` keeps the contract's own teams, and those of `supplier_id`. */
    params: inContract.extend({ assignable: z.boolean().optional(), supplier_id: field.id.optional() }),
  }),
};
