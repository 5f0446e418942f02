import * as z from 'zod';
import { column, endpoint, field, type Governed, resourceEndpoints, ruleFor } from '../core';
import { byContract, contractColumns, copied, inContract } from './places';
import { versionStatuses } from './property-records';
import { bankAccountInput } from './bank-account';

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
  /** An account that has been entered and waits for a second person. */
  pending_bank_account: z.string().nullable(),
});

export type VendorLinkingRow = z.output<typeof row>;
export type VendorLinking = z.output<typeof link>;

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
      /** These count once a second person has approved them. Until then the link keeps the account that it had. */
      ...bankAccountInput,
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
