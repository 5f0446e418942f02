import * as z from 'zod';
import { byOwner, ownerColumns, ownerInput, recordColumns } from '../contracts/places';
import { column, field, importEndpoints, resourceEndpoints } from '../core';

export const postingTypes = [
  'Invoice',
  'Expense',
  'Credit Note',
  'Damages',
  'Payment',
  'Offset',
  'Receipt',
] as const;
export type PostingType = (typeof postingTypes)[number];

/** The side that must be payables, so that their balance stays that of the open documents. */
export const payableSides: Record<PostingType, readonly ('debit' | 'credit')[]> = {
  Invoice: ['credit'],
  Expense: ['credit'],
  'Credit Note': ['debit'],
  Damages: ['debit'],
  Payment: ['debit'],
  Offset: ['debit', 'credit'],
  Receipt: [],
};

/** How the export writes payables: against the payee's creditor code, or against their GL account. */
export const exportAccountTypes = ['Vendor', 'G/L Account'] as const;
export const taxTargets = ['Input tax', 'Cost'] as const;

const rule = z.object({
  ...ownerColumns,
  contract_name: column.text('Contract').nullable(),
  posting_type: column.choice('Document', postingTypes),
  txn_code: column.text('Transaction code'),
  txn_description: column.text('Description'),
  debit: column.text('Debit'),
  credit: column.text('Credit'),
  tax_on: column.choice('GST goes to', taxTargets),
  txn_account_type: column.choice('Payables exported as', exportAccountTypes),
  remark: column.text('Remark').nullable(),
});

export type PostingRule = z.output<typeof rule>;

/** One for each kind of document. A contract's own is used instead of the master. Journals already written stay as they are. */
export const postingRulesApi = {
  ...resourceEndpoints('/api/posting-entry', {
    noun: ['posting rule', 'posting rules'],
    modules: ['posting_rules'],
    masterModule: 'posting_rules',
    row: rule,
    params: byOwner.extend({ with_masters: z.boolean().optional() }),
    defaultSort: { column: 'id', direction: 'asc' },
    whyNotSelectable: ({ is_master }) =>
      is_master ? 'Each kind of document needs its master rule' : undefined,
    fixed: { ...ownerInput, posting_type: field.oneOf(postingTypes) },
    details: {
      /** The name of a GL transaction type. */
      txn_code: field.text(10),
      /** `{number}`, `{payee}` and `{reference}` become the document's. */
      txn_description: field.text(100),
      /** Each is a GL account name. */
      debit: field.text(100),
      credit: field.text(100),
      tax_on: field.oneOf(taxTargets).default('Input tax'),
      txn_account_type: field.oneOf(exportAccountTypes).default('Vendor'),
      remark: field.optionalText(500),
    },
  }),
  import: importEndpoints('/api/posting-entry/import', {
    noun: 'posting rules',
    access: 'posting_rules:create',
    params: z.object({ contract_id: field.id.optional() }),
  }),
};

const transactionType = z.object({ ...recordColumns, name: column.text('Transaction code') });
export type TransactionType = z.output<typeof transactionType>;

/** The export's source codes. */
export const transactionTypesApi = resourceEndpoints('/api/gl-transaction-types', {
  noun: ['GL transaction type', 'GL transaction types'],
  modules: [],
  masterModule: 'posting_rules',
  row: transactionType,
  defaultSort: { column: 'name', direction: 'asc' },
  defaultLimit: -1,
  fixed: {},
  details: { name: field.text(10).regex(/^[A-Za-z0-9][\w -]*$/, 'Use letters, digits, spaces, - and _') },
});

const accountName = z.object({
  ...recordColumns,
  name: column.text('Name'),
  master_gl_account_id: column.id(),
  master_name: column.text('Master GL account'),
  follows_line: column.boolean("Line's account first"),
});

export type AccountName = z.output<typeof accountName>;

/** What a posting rule debits or credits. */
export const accountNamesApi = resourceEndpoints('/api/gl-account-names', {
  noun: ['GL account name', 'GL account names'],
  modules: [],
  masterModule: 'posting_rules',
  row: accountName,
  defaultSort: { column: 'name', direction: 'asc' },
  defaultLimit: -1,
  fixed: {},
  details: {
    name: field.text(100),
    /** Left out, the master account of the same name. */
    master_gl_account_id: field.optional(field.id),
    /** A line goes to the account of its FM code or category, and only without one to the master account. */
    follows_line: field.flag(),
  },
});
