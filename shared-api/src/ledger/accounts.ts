import * as z from 'zod';
import { byContract, contractColumns, copied, inContract, recordColumns } from '../contracts/places';
import { column, endpoint, field, importEndpoints, lookupEndpoint, option, resourceEndpoints } from '../core';
import { companyColumns, inCompany } from '../finance/documents';

export const accountTypes = ['Posting', 'Heading', 'Total', 'Begin-Total', 'End-Total'] as const;
export const statementKinds = ['Income Statement', 'Balance Sheet'] as const;

const account = z.object({
  ...recordColumns,
  ...companyColumns,
  gl_code: column.text('GL code'),
  name: column.text('Name'),
  account_type: column.choice('Account type', accountTypes),
  income_balance: column.choice('Statement', statementKinds),
  blocked: column.boolean('Blocked'),
  direct_posting: column.boolean('Direct posting'),
  indentation: column.number('Indent'),
  totalling: column.text('Totalling').nullable(),
  /** Debit less credit on the caller's contracts. A total's is that of the accounts that it names, and a heading has none. */
  balance: column.money('Balance').nullable(),
  updated_at: column.instant('Last modified'),
});

export type Account = z.output<typeof account>;

export const chartApi = {
  ...resourceEndpoints('/api/chart-of-account', {
    noun: ['account', 'accounts'],
    modules: ['chart_of_account'],
    row: account,
    params: inCompany.partial(),
    defaultSort: { column: 'gl_code', direction: 'asc' },
    fixed: inCompany.shape,
    details: {
      gl_code: field.text(20).regex(/^[A-Za-z0-9][\w./-]*$/, 'Use letters, digits and . / - _'),
      name: field.text(100),
      /** Only a Posting account takes entries. */
      account_type: field.oneOf(accountTypes).default('Posting'),
      income_balance: field.oneOf(statementKinds).default('Income Statement'),
      blocked: field.flag(),
      /** Whether a manual journal may name it. */
      direct_posting: field.flag(true),
      indentation: field.wholeNumber(0, 9).default(0),
      /** Codes and ranges, such as `6000..6999|7100`. */
      totalling: field.optionalText(250),
    },
  }),
  import: importEndpoints('/api/chart-of-account/import', {
    noun: 'accounts',
    access: 'chart_of_account:create',
    params: inCompany,
  }),
  addStarter: endpoint('POST /api/chart-of-account/starter', {
    summary:
      "Give each master account that a contract has not mapped a standard account in its company's chart",
    access: 'chart_of_account:create',
    input: inContract,
    output: copied,
  }),
  search: lookupEndpoint('GET /api/chart-of-account/search', {
    summary: "Find an account that takes entries, in the books of a contract's company",
    row: option,
    /** `direct` keeps those that a manual journal may name. */
    params: inContract.extend({ direct: z.boolean().optional() }),
  }),
};

export const masterAccountTypes = ['Asset', 'Liability', 'Equity', 'Income', 'Expense'] as const;

/** What the ledger itself needs to find. Each belongs to one master account, which cannot be deleted. */
export const accountPurposes = ['Payables', 'Input tax', 'Opening balances'] as const;
export type AccountPurpose = (typeof accountPurposes)[number];

const master = z.object({
  ...recordColumns,
  name: column.text('Name'),
  description: column.text('Description').nullable(),
  account_type: column.choice('Account type', masterAccountTypes),
  purpose: column.choice('Used for', accountPurposes).nullable(),
});

export type MasterAccount = z.output<typeof master>;

/** The accounts that posting rules speak of. Each contract maps them to its company's chart. */
export const masterAccountsApi = {
  ...resourceEndpoints('/api/master-gl-account', {
    noun: ['master GL account', 'master GL accounts'],
    modules: [],
    masterModule: 'master_gl_account',
    row: master,
    defaultSort: { column: 'name', direction: 'asc' },
    whyNotSelectable: ({ purpose }) => (purpose ? 'The ledger needs it' : undefined),
    fixed: {},
    details: {
      name: field.text(100),
      description: field.optionalText(500),
      account_type: field.oneOf(masterAccountTypes),
    },
  }),
  search: lookupEndpoint('GET /api/master-gl-account/search', {
    summary: 'Find a master GL account',
    row: option,
  }),
};

export const mappedKinds = ['Master account', 'FM code', 'Service category'] as const;

const mapping = z.object({
  ...contractColumns,
  kind: column.choice('Maps', mappedKinds),
  name: column.text('Name'),
  master_gl_account_id: column.id().nullable(),
  fm_code_id: column.id().nullable(),
  service_category_id: column.id().nullable(),
  account_id: column.id(),
  gl_code: column.text('GL code'),
  account_name: column.text('Account'),
});

export type ContractAccount = z.output<typeof mapping>;

/** A cost goes to the account of its FM code, or else of its category or one above, or else to the posting rule's. */
export const contractAccountsApi = resourceEndpoints('/api/contract-gl-account', {
  noun: ['contract GL account', 'contract GL accounts'],
  modules: ['master_gl_account'],
  row: mapping,
  params: byContract,
  defaultSort: { column: 'gl_code', direction: 'asc' },
  defaultLimit: -1,
  fixed: inContract.shape,
  details: {
    /** Exactly one of these three. */
    master_gl_account_id: field.optional(field.id),
    fm_code_id: field.optional(field.id),
    service_category_id: field.optional(field.id),
    /** The account, by its code or else by its id. */
    gl_code: field.optionalText(20),
    account_id: field.optional(field.id),
  },
});
