import * as z from 'zod';
import { byOwner, inContract, ownerColumns, ownerInput } from '../contracts/places';
import {
  column,
  endpoint,
  field,
  type Governed,
  lookupEndpoint,
  option,
  resourceEndpoints,
  ruleFor,
} from '../core';
import { documentTypes } from './documents';

const governed = {
  modules: ['approval', 'supplier_contract_approval'],
  masterModule: 'approval_template',
} as const satisfies Governed;

const level = z.object({
  id: z.number(),
  sequence: z.number(),
  role_id: z.number(),
  role_name: z.string(),
  /** Null: any amount. */
  finance_limit: z.string().nullable(),
  /** How many people have the role on the route's contract. Null in a template. */
  holders: z.number().nullable(),
});

const row = z.object({
  ...ownerColumns,
  name: column.text('Name'),
  document_type: column.choice('Document', documentTypes),
  supplier_contract_id: column.id().nullable(),
  supplier_contract_code: column.text('Supplier contract').nullable(),
  level_roles: column.text('Levels'),
  /** Null: any amount. */
  finance_limit: column.money('Highest limit').nullable(),
  route_version: column.number('Version'),
  status: column.status('Status', { Active: 'success', Inactive: 'neutral', Superseded: 'neutral' }),
  active: column.boolean(),
  /** A document has been submitted under this version, so its levels can change only in a new one. */
  is_used: column.boolean('Used'),
  approval_template_id: column.id().nullable(),
  template_name: column.text('From template').nullable(),
  levels: z.array(level),
});

export type ApprovalRoute = z.output<typeof row>;
export type ApprovalLevel = z.output<typeof level>;

const levelInput = z.object({ role_id: field.id, finance_limit: field.optional(field.money) });
export type ApprovalLevelInput = z.output<typeof levelInput>;

const details = {
  name: field.text(),
  active: field.flag(true),
  /** In order. Each limit is above the one before, and only the last may be left out. */
  levels: field.list(levelInput, 10).min(1, 'Add at least one level'),
};

/**
 * A route belongs to a contract, or to one of its supplier contracts, where it is used instead of the contract's.
 * Without a contract it is a template, from which routes are started.
 */
export const approvalRoutesApi = {
  ...resourceEndpoints('/api/approval', {
    noun: ['approval route', 'approval routes'],
    ...governed,
    row,
    params: byOwner.extend({ supplier_contract_id: field.id.optional() }),
    defaultSort: { column: 'id', direction: 'desc' },
    whyNotSelectable: ({ is_used }) => (is_used ? 'Documents were submitted under it' : undefined),
    fixed: {
      ...ownerInput,
      supplier_contract_id: field.optional(field.id),
      document_type: field.oneOf(documentTypes),
      approval_template_id: field.optional(field.id),
    },
    details,
  }),
  newVersion: endpoint('PUT /api/approval/{id}/new-version', {
    summary: 'Replace a route by a new version. Documents keep the version that they were submitted under',
    ...ruleFor(governed, 'update'),
    input: z.object({ id: field.id, version: field.version, ...details }),
    output: row,
  }),
  setLevel: endpoint('PUT /api/approval/level', {
    summary: 'Change one level, in a new version of its route if documents have used this one',
    ...ruleFor(governed, 'update'),
    input: levelInput.extend({ id: field.id }),
    output: row,
  }),
  templates: lookupEndpoint('GET /api/approval/templates/search', {
    summary: 'Find an approval template, with its levels',
    row: option.extend({ levels: z.array(level) }),
    params: z.object({ document_type: field.oneOf(documentTypes).optional() }),
  }),
  roles: lookupEndpoint('GET /api/approval/roles/search', {
    summary: 'Find a role that can read a kind of document, and so can approve it',
    row: option,
    params: inContract.partial().extend({ document_type: field.oneOf(documentTypes) }),
  }),
};
