import { z } from 'zod';
import { column, field, resourceEndpoints, ruleFor } from '../core';

const addressRow = z.object({
  id: column.id(),
  version: column.number(),
  organization_id: column.id().nullable(),
  user_id: column.id().nullable(),
  owner_name: column.text('Of'),
  address_line: column.text('Address'),
  street_no: column.text('Street no.').nullable(),
  street_name: column.text('Street').nullable(),
  unit_no: column.text('Unit').nullable(),
  building_name: column.text('Building').nullable(),
  postal_code: column.text('Postal code').nullable(),
  country: column.text('Country').nullable(),
  is_mailing: column.boolean('Mailing'),
  is_billing: column.boolean('Billing'),
});

export type Address = z.output<typeof addressRow>;

const addresses = resourceEndpoints('/api/address', {
  noun: ['address', 'addresses'],
  modules: ['companies', 'users'],
  row: addressRow,
  params: z.object({ organization_id: field.id.optional(), user_id: field.id.optional() }),
  defaultSort: { column: 'id', direction: 'asc' },
  fixed: { organization_id: field.optional(field.id), user_id: field.optional(field.id) },
  details: {
    street_no: field.optionalText(20),
    street_name: field.optionalText(),
    unit_no: field.optionalText(20),
    building_name: field.optionalText(),
    /** For an address without a street name. With one, it is written from the parts. */
    address_line: field.optionalText(500),
    postal_code: field.optionalText(20),
    country: field.optionalText(100),
    /** An owner has one of each. Marking another takes the mark from the one before. */
    is_mailing: field.flag(),
    is_billing: field.flag(),
  },
});

const updatingOwner = ruleFor(addresses, 'update');

/** An address is a company's or a user's, and is changed by whoever may update its owner. */
export const addressesApi = {
  ...addresses,
  create: { ...addresses.create, ...updatingOwner },
  delete: { ...addresses.delete, ...updatingOwner },
};

const contactRow = z.object({
  id: column.id(),
  version: column.number(),
  organization_id: column.id(),
  organization: column.text('Company'),
  email: column.text('Email'),
  name: column.text('Name or purpose').nullable(),
  copied_contract_id: column.id().nullable(),
  copied_contract_name: column.text('Gets the mail of').nullable(),
});

export type ContactEmail = z.output<typeof contactRow>;

export const contactEmailsApi = resourceEndpoints('/api/contactable-emails', {
  noun: ['contact email', 'contact emails'],
  modules: [],
  masterModule: 'companies',
  row: contactRow,
  params: z.object({ organization_id: field.id.optional() }),
  defaultSort: { column: 'email', direction: 'asc' },
  fixed: { organization_id: field.id },
  details: {
    email: field.email,
    name: field.optionalText(),
    /** For a supplier: it gets the notifications that this contract mails to the supplier. */
    copied_contract_id: field.optional(field.id),
  },
});
