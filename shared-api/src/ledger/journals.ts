import * as z from 'zod';
import { contractColumns, inContract } from '../contracts/places';
import {
  bulkEndpoint,
  column,
  endpoint,
  exportEndpoint,
  field,
  importEndpoints,
  limits,
  listEndpoint,
  resourceEndpoints,
  timelineEntry,
} from '../core';
import { companyColumns, postingStatuses, totals } from '../finance/documents';
import { postingTypes } from './posting-rules';

export const journalSources = [...postingTypes, 'Manual', 'Opening'] as const;
export type JournalSource = (typeof journalSources)[number];

const heading = {
  ...companyColumns,
  journal_number: column.text('Journal no.'),
  posting_status: column.status('Status', postingStatuses),
  /** In the first open period, if the document's own was closed. */
  posting_date: column.date('Posting date'),
  document_date: column.date('Document date'),
  source_type: column.choice('Source', journalSources),
  /** Null for a manual or opening journal, and once the document is deleted. */
  document_id: column.id().nullable(),
  document_number: column.text('Document').nullable(),
  payee_name: column.text('Payee').nullable(),
  txn_code: column.text('Transaction code').nullable(),
  export_name: column.text('Export').nullable(),
};

const entry = z.object({
  ...contractColumns,
  ...heading,
  journal_id: column.id(),
  line_number: column.number('Line'),
  account_id: column.id(),
  gl_code: column.text('GL code'),
  account_name: column.text('Account'),
  description: column.text('Description'),
  fm_code_id: column.id().nullable(),
  fm_code: column.text('FM code').nullable(),
  /** One of the two is null. */
  debit: column.money('Debit').nullable(),
  credit: column.money('Credit').nullable(),
});

const journalRow = z.object({
  ...contractColumns,
  ...heading,
  description: column.text('Description'),
  reference: column.text('Reference').nullable(),
  total: column.money('Total'),
  reverses_id: column.id().nullable(),
  reverses_number: column.text('Reverses').nullable(),
  reversed_by_id: column.id().nullable(),
  reversed_by_number: column.text('Reversed by').nullable(),
  created_by_name: column.text('Created by').nullable(),
  time_zone: column.text(),
});

const journal = journalRow.extend({
  lines: z.array(entry),
  /** Debits less credits. Only a Draft can have one. */
  difference: z.string(),
  /** Null if it can be edited or deleted. */
  why_fixed: z.string().nullable(),
  timeline: z.array(timelineEntry),
});

export type LedgerEntry = z.output<typeof entry>;
export type JournalRow = z.output<typeof journalRow>;
export type Journal = z.output<typeof journal>;

const whyNotSelectable = ({ posting_status }: { posting_status: string }): string | undefined =>
  posting_status === 'Posted' ? 'A Posted entry never changes' : undefined;

const entries = listEndpoint('GET /api/general-ledger', {
  noun: ['ledger entry', 'ledger entries'],
  access: 'general_ledger:read',
  row: entry,
  defaultSort: { column: 'id', direction: 'desc' },
  whyNotSelectable,
});

/** Every line of every journal. */
export const ledgerApi = {
  list: entries,
  export: exportEndpoint(entries),
  totals: endpoint('GET /api/general-ledger/totals', {
    summary: 'Add up the debits and credits of the filtered entries',
    access: 'general_ledger:read',
    input: entries.input,
    output: totals,
  }),
  journal: endpoint('GET /api/general-ledger/journals/{id}', {
    summary: 'Read a journal of any source',
    access: 'general_ledger:read',
    input: field.byId,
    output: journal,
  }),
  delete: bulkEndpoint('DELETE /api/general-ledger', {
    summary: 'Delete the manual journals of the selected entries',
    access: 'general_ledger:delete',
  }),
  importOpening: importEndpoints('/api/general-ledger/import-opening', {
    noun: "a contract's opening balances",
    access: 'general_ledger:create',
    params: inContract.extend({ posting_date: field.date }),
  }),
};

/** An amount on one side, and nothing or 0 on the other. */
const lineShape = {
  account_id: field.id,
  description: field.optionalText(100),
  fm_code_id: field.optional(field.id),
  debit: field.optional(field.money),
  credit: field.optional(field.money),
};

const lineInput = z.object(lineShape);
export type JournalLineInput = z.output<typeof lineInput>;

/** A Draft is outside the books and need not balance. One that is Pending can change until it is exported or its month is closed. */
export const manualJournalsApi = {
  ...resourceEndpoints('/api/gl-manual-entry', {
    noun: ['manual journal', 'manual journals'],
    modules: ['general_ledger'],
    row: journalRow,
    detail: journal,
    defaultSort: { column: 'id', direction: 'desc' },
    defaultLimit: 25,
    whyNotSelectable,
    fixed: inContract.shape,
    details: {
      document_date: field.date,
      description: field.text(100),
      reference: field.optionalText(35),
      posting_status: field.oneOf(['Draft', 'Pending']).default('Draft'),
      /** All its lines. Left out, they stay as they are. */
      lines: field.list(lineInput, limits.documentLines).optional(),
    },
  }),
  post: bulkEndpoint('POST /api/gl-manual-entry/post', {
    summary: 'Put Draft journals that balance into the books',
    access: 'general_ledger:update',
  }),
  reverse: endpoint('POST /api/gl-manual-entry/{id}/reverse', {
    summary:
      "Reverse a manual journal, and answer the reversal. A document's journal is reversed through its document",
    access: 'general_ledger:create',
    input: z.object({ id: field.id, posting_date: field.date, remark: field.text(2000) }),
    output: journal,
  }),
};

const ofJournal = z.object({ journal_id: field.id });

export const journalLinesApi = {
  list: listEndpoint('GET /api/gl-manual-item', {
    noun: ['journal line', 'journal lines'],
    access: 'general_ledger:read',
    row: entry,
    params: ofJournal,
    defaultSort: { column: 'line_number', direction: 'asc' },
    defaultLimit: 25,
  }),
  create: endpoint('POST /api/gl-manual-item', {
    summary: 'Add a line to a Draft journal',
    access: 'general_ledger:update',
    input: ofJournal.extend(lineShape),
    output: journal,
  }),
  update: endpoint('PUT /api/gl-manual-item/{id}', {
    summary: 'Change a line of a manual journal',
    access: 'general_ledger:update',
    input: field.byId.extend(lineShape),
    output: journal,
  }),
  delete: bulkEndpoint('DELETE /api/gl-manual-item', {
    summary: 'Remove lines from a Draft journal',
    access: 'general_ledger:update',
    params: ofJournal,
  }),
};
