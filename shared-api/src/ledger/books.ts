import * as z from 'zod';
import { bankCode } from '../contracts/bank-account';
import { endpoint, field, figure, lookupEndpoint, option, timelineEntry } from '../core';
import { inCompany } from '../finance/documents';

export const taxRoundings = ['Per line', 'On the total'] as const;
export type TaxRounding = (typeof taxRoundings)[number];

const settings = {
  /** A document keeps the rounding that it was made with. */
  tax_rounding: field.oneOf(taxRoundings),
  /** How far a supplier's printed GST may be from ours. */
  tax_tolerance: field.money,
  /** The UOB account that pays and receives. */
  bank_account_name: field.optionalText(140),
  bank_account_number: field.optional(bankCode(/^\d{10}$/, 'Enter the 10 digits of the UOB account')),
  bank_company_id: field.optional(bankCode(/^[A-Z0-9]{1,12}$/, 'Enter at most 12 letters and digits')),
  paynow_uen: field.optional(
    bankCode(/^[A-Z0-9]{9,13}$/, 'Enter a UEN of 9 or 10 letters and digits, and any suffix of 3'),
  ),
};

const books = z.object({
  company_id: z.number(),
  company_name: z.string(),
  version: z.number(),
  /** For a company that is not, GST is cost. */
  is_gst_registered: z.boolean(),
  tax_rounding: z.enum(taxRoundings),
  tax_tolerance: z.string(),
  bank_account_name: z.string().nullable(),
  bank_account_number: z.string().nullable(),
  bank_company_id: z.string().nullable(),
  paynow_uen: z.string().nullable(),
  has_webhook_secret: z.boolean(),
  /** The last day of the last closed month. */
  closed_through: z.string().nullable(),
  timeline: z.array(timelineEntry),
});

export type Books = z.output<typeof books>;

const month = inCompany.extend({ month: field.date });

/** A check is a count of the rows of the list at `address`, with its filter. */
const check = figure.extend({ address: z.string() });
export type MonthEndCheck = z.output<typeof check>;

/** A client company's books. Whoever holds a permission on the whole of one of its contracts holds it here. */
export const booksApi = {
  companies: lookupEndpoint('GET /api/chart-of-account/company', {
    summary: 'Find a client company on one of whose contracts the caller has a duty',
    row: option,
    /** `permission` keeps those on whose books the caller holds it. */
    params: z.object({ contract_id: field.id.optional(), permission: z.string().max(100).optional() }),
  }),
  get: endpoint('GET /api/books/{company_id}', {
    summary: "Read the settings of a company's books",
    access: 'general_ledger:read',
    input: inCompany,
    output: books,
  }),
  save: endpoint('PUT /api/books/{company_id}', {
    summary: "Save the settings of a company's books",
    access: 'general_ledger:update',
    input: inCompany.extend({ version: field.version, ...settings }),
    output: books,
  }),
  monthEnd: endpoint('GET /api/books/{company_id}/month-end', {
    summary: "Count what is still open up to a month's end, and compare payables with the open documents",
    access: 'general_ledger:read',
    input: month,
    output: z.object({ checks: z.array(check), payables_balance: z.string(), open_documents: z.string() }),
  }),
  close: endpoint('POST /api/books/{company_id}/close', {
    summary: 'Close every month up to one that has ended. A late document then posts in the first open one',
    access: 'general_ledger:allow_close_period',
    input: month,
    output: books,
  }),
  reopen: endpoint('POST /api/books/{company_id}/reopen', {
    summary: 'Open a closed month again, and those after it',
    access: 'general_ledger:allow_close_period',
    input: month.extend({ remark: field.text(2000) }),
    output: books,
  }),
};
