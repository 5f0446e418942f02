import * as z from 'zod';
import { byContract, contractColumns, inContract } from '../contracts/places';
import {
  column,
  endpoint,
  exportEndpoint,
  field,
  listEndpoint,
  lookupEndpoint,
  option,
  resourceEndpoints,
} from '../core';

export const lmuTopics = ['Requests', 'Defects', 'Documents'] as const;
export type LmuTopic = (typeof lmuTopics)[number];

const contact = z.object({
  ...contractColumns,
  name: column.text('Name'),
  email: column.text('Email'),
  company: column.text('Company').nullable(),
  phone: column.text('Phone').nullable(),
  /** Null: the whole contract. */
  property_id: column.id().nullable(),
  property_name: column.text('Only within').nullable(),
  /** Null: every supplier's. */
  supplier_id: column.id().nullable(),
  supplier_name: column.text('Only about').nullable(),
  hears_requests: column.boolean('Requests'),
  hears_defects: column.boolean('Defects'),
  hears_documents: column.boolean('Documents'),
  active: column.boolean('Active'),
});

export type LmuContact = z.output<typeof contact>;

/** People who are mailed about lift repairs, whether or not they have an account. */
export const lmuContactsApi = {
  ...resourceEndpoints('/api/lmu-adhoc/address-book', {
    noun: ['contact', 'contacts'],
    modules: ['lmu_address_book'],
    row: contact,
    params: byContract,
    defaultSort: { column: 'name', direction: 'asc' },
    fixed: inContract.shape,
    details: {
      name: field.text(100),
      email: field.email,
      company: field.optionalText(100),
      phone: field.optional(field.phone),
      property_id: field.optional(field.id),
      supplier_id: field.optional(field.id),
      hears_requests: field.flag(),
      hears_defects: field.flag(),
      hears_documents: field.flag(),
      active: field.flag(true),
    },
  }),
  search: lookupEndpoint('GET /api/lmu-adhoc/address-book/search', {
    summary: 'Find an active contact of the LMU address book',
    row: option,
    params: inContract,
  }),
};

const PATH = '/api/lmu-adhoc/notifications';

const row = z.object({
  id: column.id(),
  contract_id: column.id(),
  contract_name: column.text('Contract'),
  topic: column.choice('About', [...lmuTopics, 'Message']),
  subject: column.text('Subject'),
  body: column.text('Text'),
  recipients: column.text('Sent to'),
  supplier_name: column.text('Supplier').nullable(),
  location: column.text('Location').nullable(),
  /** The page of the record that it tells of. */
  page: column.text().nullable(),
  sent_by: column.text('Sent by').nullable(),
  sent_at: column.instant('Sent'),
  time_zone: column.text(),
});

export type LmuNotification = z.output<typeof row>;

const list = listEndpoint(`GET ${PATH}`, {
  noun: ['LMU notification', 'LMU notifications'],
  access: 'lmu_notification:read',
  row,
  params: byContract,
  defaultSort: { column: 'id', direction: 'desc' },
});

const contact_ids = field.list(field.id, 100).min(1, 'Choose at least one contact');

export const lmuNotificationsApi = {
  list,
  export: exportEndpoint(list),
  get: endpoint(`GET ${PATH}/{id}`, {
    summary: 'Read an LMU notification',
    access: 'lmu_notification:read',
    input: field.byId,
    output: row,
  }),
  create: endpoint(`POST ${PATH}`, {
    summary: 'Mail a message to contacts of the LMU address book',
    access: 'lmu_notification:create',
    input: inContract.extend({ contact_ids, subject: field.text(), body: field.text(10_000) }),
    output: row,
  }),
  resend: endpoint(`POST ${PATH}/{id}/resend`, {
    summary: 'Mail an LMU notification again, to these contacts',
    access: 'lmu_notification:create',
    input: z.object({ id: field.id, contact_ids }),
    output: row,
  }),
};
