import * as z from 'zod';
import { byContract, contractColumns, inContract } from '../contracts/places';
import { bankAccountInput } from '../contracts/bank-account';
import {
  column,
  exportEndpoint,
  field,
  limits,
  listEndpoint,
  lookupEndpoint,
  option,
  resourceEndpoints,
} from '../core';
import { payableTypes, payeeColumns, payeeTypes } from './documents';

const sourceRow = z.object({
  id: column.id(),
  contract_id: column.id(),
  item_type: column.choice('Document', payableTypes),
  document_id: column.id(),
  item_number: column.text('Number'),
  ...payeeColumns,
  item_reference_number: column.text("Payee's no.").nullable(),
  item_description: column.text('Description').nullable(),
  item_date: column.date('Date'),
  due_date: column.date('Due'),
  /** These two are negative for a credit note or damages. */
  item_total: column.money('Total'),
  /** What no live voucher or offset has taken. */
  balance: column.money('Open balance'),
  /** The live vouchers and offsets that draw on it. */
  payment_voucher: column.text('On').nullable(),
  is_held: column.boolean('Disputed'),
  /** Damages for a missed SLA, which a new voucher takes off by default. */
  is_for_breach: column.boolean(),
  contract_name: column.text('Contract'),
});

export type PaymentSource = z.output<typeof sourceRow>;

const sources = listEndpoint('GET /api/payment-vouchers/sources', {
  noun: ['open document', 'open documents'],
  access: 'payment_voucher:read',
  alsoOpenTo: ['offset_document:read'],
  row: sourceRow,
  /** `due_by` keeps the invoices and expenses that fall due by then and have a balance. */
  params: byContract.extend({
    pay_to_type: field.oneOf(payeeTypes).optional(),
    pay_to_id: field.id.optional(),
    due_by: field.date.optional(),
  }),
  defaultSort: { column: 'due_date', direction: 'asc' },
  whyNotSelectable({ balance, payment_voucher, is_held }) {
    if (is_held) return 'It is disputed';
    return /[1-9]/.test(balance) ? undefined : `All of it is on ${payment_voucher ?? 'other documents'}`;
  },
});

/** The documents in the ledger that are not yet settled: what vouchers and offsets draw on. */
export const sourcesApi = { list: sources, export: exportEndpoint(sources) };

/** A line of a voucher or an offset. Its amounts are negative for a credit note or damages. */
export const allocationLine = z.object({
  id: column.id(),
  contract_id: column.id(),
  source_id: column.id(),
  line_number: column.number('Line'),
  item_type: column.choice('Document', payableTypes),
  document_id: column.id(),
  ap_invoice_id: column.id().nullable(),
  item_number: column.text('Number'),
  item_date: column.date('Date'),
  item_reference_number: column.text("Payee's no.").nullable(),
  item_description: column.text('Description').nullable(),
  item_amount: column.money('Amount'),
  item_tax_amount: column.money('GST'),
  item_total: column.money('Total'),
});

export type AllocationLine = z.output<typeof allocationLine>;

/**
 * `amount` includes GST and has no sign. Without it, an invoice or expense is taken for its whole open balance, and a
 * deduction for as much as fits. A source that is on the document already is changed.
 */
const allocationInput = z.object({ source_id: field.id, amount: field.optional(field.money) });
export type AllocationInput = z.output<typeof allocationInput>;
export const allocationsInput = field.list(allocationInput, limits.documentLines);

const payeeRow = z.object({
  ...contractColumns,
  name: column.text('Name'),
  creditor_code: column.text('Creditor code').nullable(),
  billing_address: column.text('Address').nullable(),
  is_gst_registered: column.boolean('GST-registered'),
  bank_name: column.text('Bank').nullable(),
  bank_bic: column.text().nullable(),
  bank_account_name: column.text().nullable(),
  bank_account_number: column.text('Account').nullable(),
  has_pending_bank_change: column.boolean('Account change waits'),
  active: column.boolean('Active'),
});

export type ManualPayee = z.output<typeof payeeRow>;

/** Those who are paid without being suppliers. As for a supplier, a bank account counts once a second person approves it. */
export const payeesApi = {
  ...resourceEndpoints('/api/manual-payto', {
    noun: ['payee', 'payees'],
    modules: ['payment_voucher', 'misc_expenses'],
    row: payeeRow,
    params: byContract,
    defaultSort: { column: 'name', direction: 'asc' },
    fixed: inContract.shape,
    details: {
      name: field.text(140),
      creditor_code: field.optionalText(20),
      billing_address: field.optionalText(500),
      is_gst_registered: field.flag(),
      ...bankAccountInput,
      active: field.flag(true),
    },
  }),
  search: lookupEndpoint('GET /api/manual-payto/search', {
    summary: "Find a contract's supplier, or with Other, another payee",
    row: option,
    /** Without a contract: those of every contract of `company_id` whose ledger the caller may read. */
    params: byContract.extend({
      company_id: field.id.optional(),
      pay_to_type: field.oneOf(payeeTypes).optional(),
    }),
  }),
};
