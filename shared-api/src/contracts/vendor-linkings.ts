import * as z from 'zod';
import { column, endpoint, field, type Governed, resourceEndpoints, ruleFor } from '../core';
import { byContract, contractColumns, copied, inContract } from './places';
import { versionStatuses } from './property-records';

const governed = { modules: ['vendor_linking', 'supplier_contract_finance'] } as const satisfies Governed;

const row = z.object({
  ...contractColumns,
  supplier_id: column.id(),
  supplier_name: column.text('Supplier'),
  uen: column.text('UEN').nullable(),
  is_gst_registered: column.boolean('GST-registered'),
  /** The one in force today. */
  creditor_code: column.text('Creditor code').nullable(),
  payment_term_days: column.number('Payment terms (days)'),
  supplier_contracts: column.text('Supplier contracts').nullable(),
  billing_address: column.text('Billing address').nullable(),
  finance_email: column.text('Finance email').nullable(),
  bank_name: column.text('Bank').nullable(),
  active: column.boolean('Takes work'),
});

const link = row.extend({
  bank_bic: z.string().nullable(),
  bank_account_name: z.string().nullable(),
  bank_account_number: z.string().nullable(),
});

export type VendorLinkingRow = z.output<typeof row>;
export type VendorLinking = z.output<typeof link>;

/** Banks print these in groups, and take them without. */
const bankCode = (form: RegExp, hint: string): z.ZodString =>
  z
    .string({ error: hint })
    .overwrite((text) => text.replace(/[\s-]/g, '').toUpperCase())
    .regex(form, hint);

/** Ties a supplier to a client contract, and holds how it is paid there. A new supplier contract makes its own. */
export const vendorLinkingsApi = {
  ...resourceEndpoints('/api/vendor-linkings', {
    noun: ['vendor link', 'vendor links'],
    ...governed,
    row,
    detail: link,
    params: byContract,
    defaultSort: { column: 'supplier_name', direction: 'asc' },
    defaultLimit: 25,
    fixed: { contract_id: field.id, supplier_id: field.id },
    details: {
      payment_term_days: field.wholeNumber(0, 365).default(30),
      billing_address: field.optionalText(500),
      finance_email: field.optional(field.email),
      bank_name: field.optionalText(100),
      bank_bic: field.optional(
        bankCode(
          /^[A-Z]{6}[A-Z0-9]{2}([A-Z0-9]{3})?$/,
          'Enter 8 or 11 letters and digits, such as UOVBSGSGXXX',
        ),
      ),
      bank_account_name: field.optionalText(140),
      bank_account_number: field.optional(bankCode(/^\d{4,34}$/, 'Enter 4 to 34 digits')),
      active: field.flag(true),
    },
  }),
  generate: endpoint('POST /api/vendor-linkings/generate', {
    summary:
      "Give a creditor code to each of a contract's suppliers that lacks one: its code in the same client's books, or the next free one",
    ...ruleFor(governed, 'create'),
    input: inContract,
    output: copied,
  }),
};

const codeRow = z.object({
  ...contractColumns,
  vendor_linking_id: column.id(),
  supplier_name: column.text('Supplier'),
  creditor_code: column.text('Creditor code'),
  /** Null: from the start. */
  effective_date: column.date('Effective').nullable(),
  status: column.status('Status', versionStatuses),
});

export type CreditorCode = z.output<typeof codeRow>;

/** The supplier's account in the client's books. An invoice takes the one in force on its date. */
export const creditorCodesApi = resourceEndpoints('/api/vendor-linking-creditor-code', {
  noun: ['creditor code', 'creditor codes'],
  ...governed,
  row: codeRow,
  params: byContract.extend({ vendor_linking_id: field.id.optional() }),
  defaultSort: { column: 'effective_date', direction: 'desc' },
  fixed: { vendor_linking_id: field.id },
  details: { creditor_code: field.text(20), effective_date: field.optional(field.date) },
});
