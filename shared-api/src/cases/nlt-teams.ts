import * as z from 'zod';
import { byContract, contractColumns, inContract } from '../contracts/places';
import { column, endpoint, field, lookupEndpoint, option, resourceEndpoints, ruleFor } from '../core';

const governed = { modules: ['nlt_escalation'] } as const;

const contactRow = z.object({
  ...contractColumns,
  display_name: column.text('Name'),
  email: column.text('Email'),
  primary_phone: column.text('Phone').nullable(),
  mailing_lists: column.text('Mailing lists').nullable(),
});

export type NltContact = z.output<typeof contactRow>;

export const addressBookApi = {
  ...resourceEndpoints('/api/nlt/address-book', {
    noun: ['contact', 'contacts'],
    ...governed,
    row: contactRow,
    params: byContract,
    defaultSort: { column: 'display_name', direction: 'asc' },
    fixed: inContract.shape,
    details: { display_name: field.text(), email: field.email, primary_phone: field.optional(field.phone) },
  }),

  search: lookupEndpoint('GET /api/nlt/address-book/search', {
    summary: 'Find a contact in the address book',
    row: option,
    params: inContract,
  }),
};

const listRow = z.object({
  ...contractColumns,
  name: column.text('Team'),
  member_count: column.number('Members'),
  member_names: column.text('Names'),
  member_emails: column.text('Addresses'),
  contact_ids: z.array(z.number()),
});

export type MailingList = z.output<typeof listRow>;

/** A team that cases are escalated to. */
export const mailingListsApi = {
  ...resourceEndpoints('/api/nlt/mailing-list', {
    noun: ['mailing list', 'mailing lists'],
    ...governed,
    row: listRow,
    params: byContract,
    defaultSort: { column: 'name', direction: 'asc' },
    fixed: inContract.shape,
    details: {
      name: field.text(100),
      /** As many as one mail may go to. */
      contact_ids: field.list(field.id, 50).min(1, 'Choose at least one contact'),
    },
  }),

  search: lookupEndpoint('GET /api/nlt/mailing-list/search', {
    summary: 'Find a mailing list',
    row: option,
    params: inContract,
  }),
};

const mappingRow = z.object({
  ...contractColumns,
  service_category_id: column.id().nullable(),
  service_category_name: column.text('Category').nullable(),
  centre_office: column.text('Centre office').nullable(),
  requestor_type_id: column.id().nullable(),
  requestor_type: column.text('Requestor type').nullable(),
  requestor_company_id: column.id().nullable(),
  requestor_company: column.text('Requestor company').nullable(),
  to_team_id: column.id(),
  to_team_name: column.text('To team'),
  cc_team_id: column.id().nullable(),
  cc_team_name: column.text('Cc team').nullable(),
  notification_template_id: column.id().nullable(),
  notification_template_name: column.text('Template').nullable(),
});

export type EscalationMapping = z.output<typeof mappingRow>;

/** Of the mappings that fit a case, the one that names most about it decides. What a mapping leaves out fits any case. */
export const escalationMappingsApi = {
  ...resourceEndpoints('/api/nlt/escalation', {
    noun: ['escalation mapping', 'escalation mappings'],
    ...governed,
    row: mappingRow,
    params: byContract,
    defaultSort: { column: 'service_category_name', direction: 'asc' },
    fixed: inContract.shape,
    details: {
      service_category_id: field.optional(field.id),
      centre_office: field.optionalText(),
      requestor_type_id: field.optional(field.id),
      requestor_company_id: field.optional(field.id),
      to_team_id: field.id,
      cc_team_id: field.optional(field.id),
      notification_template_id: field.optional(field.id),
    },
  }),

  templates: lookupEndpoint('GET /api/nlt/escalation/templates', {
    summary: "Find a template for an escalation, among the contract's own and the masters",
    row: option,
    params: inContract,
  }),

  offices: endpoint('GET /api/nlt/escalation/centre-offices', {
    summary: "Name the centre offices of a contract's covered sites",
    ...ruleFor(governed, 'read'),
    input: inContract,
    output: z.object({ names: z.array(z.string()) }),
  }),
};
