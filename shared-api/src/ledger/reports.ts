import * as z from 'zod';
import {
  column,
  type Endpoint,
  endpoint,
  type ExportEndpoint,
  exportEndpoint,
  field,
  type ListEndpoint,
  listEndpoint,
  type Row,
} from '../core';
import { inCompany, payableTypes, payeeColumns, payeeInput, totals } from '../finance/documents';
import { journalSources } from './journals';

export interface Report<Item extends Row = Row, Params = object> {
  list: ListEndpoint<Item, Params>;
  export: ExportEndpoint<Params>;
  totals: Endpoint<ListEndpoint<Item, Params>['input'], typeof totals>;
  pdf: Endpoint<ListEndpoint<Item, Params>['input'], 'file'>;
}

function report<Item extends Row, Params>(list: ListEndpoint<Item, Params>): Report<Item, Params> {
  const { path, access, input, noun } = list;
  const base = path as `/${string}`;
  return {
    list,
    export: exportEndpoint(list),
    totals: endpoint(`GET ${base}/totals`, {
      summary: `Add up the filtered ${noun[1]}`,
      access,
      input,
      output: totals,
    }),
    pdf: endpoint(`GET ${base}/pdf`, {
      summary: `Print the filtered ${noun[1]}`,
      access,
      input,
      output: 'file',
    }),
  };
}

/** Each report covers the company's contracts that are in the caller's scope, or one of them. */
const books = inCompany.extend({ contract_id: field.id.optional() });
const period = { from: field.date, to: field.date };

/** Its id is the account's. A balance is debit less credit. */
const balanceRow = z.object({
  id: column.id(),
  gl_code: column.text('GL code'),
  name: column.text('Account'),
  opening: column.money('Opening'),
  debit: column.money('Debit'),
  credit: column.money('Credit'),
  closing: column.money('Closing'),
});

export const trialBalanceApi = report(
  listEndpoint('GET /api/reports/trial-balance', {
    noun: ['trial balance line', 'trial balance lines'],
    access: 'general_ledger:read',
    row: balanceRow,
    params: books.extend(period),
    defaultSort: { column: 'gl_code', direction: 'asc' },
    defaultLimit: -1,
  }),
);

/** A document with what the ledger showed of it on the day. What the payee owes is negative. */
const agedRow = z.object({
  id: column.id(),
  ...payeeColumns,
  item_type: column.choice('Document', payableTypes),
  /** Null once the document is deleted. */
  document_id: column.id().nullable(),
  item_number: column.text('Number'),
  item_reference_number: column.text("Payee's no.").nullable(),
  item_date: column.date('Date'),
  due_date: column.date('Due'),
  not_due: column.money('Not due').nullable(),
  days_30: column.money('1-30 days').nullable(),
  days_60: column.money('31-60 days').nullable(),
  days_90: column.money('61-90 days').nullable(),
  older: column.money('Over 90 days').nullable(),
  balance: column.money('Balance'),
  contract_name: column.text('Contract'),
});

export const agedPayablesApi = report(
  listEndpoint('GET /api/reports/aged-payables', {
    noun: ['aged payable', 'aged payables'],
    access: 'general_ledger:read',
    row: agedRow,
    params: books.extend({ as_at: field.date }),
    defaultSort: { column: 'pay_to_name', direction: 'asc' },
  }),
);

/** A journal's effect on what the payee is owed. The first row, with id 0, brings the balance forward. */
const statementRow = z.object({
  id: column.id(),
  sequence: column.number(),
  posting_date: column.date('Date'),
  source_type: column.choice('Document', journalSources).nullable(),
  document_id: column.id().nullable(),
  document_number: column.text('Number').nullable(),
  reference: column.text('Reference').nullable(),
  description: column.text('Description'),
  charged: column.money('Charged').nullable(),
  settled: column.money('Paid or credited').nullable(),
  running_balance: column.money('Balance'),
});

export const statementApi = report(
  listEndpoint('GET /api/reports/supplier-statement', {
    noun: ['statement line', 'statement lines'],
    access: 'general_ledger:read',
    row: statementRow,
    params: books.extend({
      ...period,
      ...payeeInput,
      pay_to_type: payeeInput.pay_to_type.unwrap().optional(),
    }),
    defaultSort: { column: 'sequence', direction: 'asc' },
  }),
);

/** Its id is the order line's. Amounts are before GST. */
const unbilledRow = z.object({
  id: column.id(),
  order_id: column.id(),
  order_number: column.text('Order no.'),
  supplier_name: column.text('Supplier'),
  description: column.text('Work'),
  fm_code: column.text('FM code').nullable(),
  last_delivery: column.date('Delivered on'),
  delivered_amount: column.money('Delivered'),
  unbilled_amount: column.money('Not billed'),
  unverified_amount: column.money('Billed, not verified'),
  /** The two together: delivered, and not in the ledger. */
  accrual: column.money('To accrue'),
  contract_name: column.text('Contract'),
});

export const unbilledApi = report(
  listEndpoint('GET /api/reports/delivered-not-billed', {
    noun: ['unbilled delivery', 'unbilled deliveries'],
    access: 'general_ledger:read',
    row: unbilledRow,
    params: books.extend({ as_at: field.date }),
    defaultSort: { column: 'order_number', direction: 'asc' },
  }),
);

export type BalanceRow = z.output<typeof balanceRow>;
export type AgedRow = z.output<typeof agedRow>;
export type StatementRow = z.output<typeof statementRow>;
export type UnbilledRow = z.output<typeof unbilledRow>;
