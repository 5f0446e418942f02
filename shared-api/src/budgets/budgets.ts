import * as z from 'zod';
import { contractColumns } from '../contracts/places';
import { column, endpoint, field, resourceEndpoints, type Statuses, timelineEntry } from '../core';
import { orderTypes } from '../orders/order-types';

export const budgetStatuses = {
  Draft: 'neutral',
  'Pending Approval': 'warning',
  Rejected: 'danger',
  Approved: 'success',
} as const satisfies Statuses;

export type BudgetStatus = keyof typeof budgetStatuses;

/** An entry added to an Approved budget is a Revision, and counts once that is approved too. */
export const entryStatuses = {
  draft: 'neutral',
  pending: 'warning',
  approved: 'success',
  'rev-draft': 'neutral',
  'rev-pending': 'warning',
  'rev-approved': 'success',
} as const satisfies Statuses;

export type EntryStatus = keyof typeof entryStatuses;
export const budgetCategories = ['Expense', 'Revenue'] as const;

/** The totals of an Approved budget leave out revisions that are not approved. */
const header = z.object({
  ...contractColumns,
  client_contract_id: column.id(),
  client_contract_name: column.text(),
  name: column.text('Budget'),
  dept_code: column.text('Department').nullable(),
  financial_year_start: column.date('From'),
  financial_year_end: column.date('To'),
  status: column.status('Status', budgetStatuses),
  /** Of the revision that is not yet approved. */
  revision_status: column.status('Revision', { Draft: 'neutral', 'Pending Approval': 'warning' }).nullable(),
  /** How many have been approved. */
  revision_count: column.number('Revisions'),
  total_budget_revenue: column.money('Revenue'),
  total_budget_expenses: column.money('Expenses'),
  overspend_rule: column.choice('Overspending', ['Warn', 'Block']),
  created_by_name: column.text('Created by'),
  updated_by_name: column.text('Updated by'),
  time_zone: column.text(),
});

const detail = header.extend({ timeline: z.array(timelineEntry) });

export type BudgetRow = z.output<typeof header>;
export type Budget = z.output<typeof detail>;

/** Twelve months, from the first of the month that this date is in. A contract's years do not overlap. */
const year = { financial_year_start: field.date, dept_code: field.optionalText(30) };

export const budgetsApi = {
  ...resourceEndpoints('/api/budget-headers', {
    noun: ['budget', 'budgets'],
    modules: ['budget'],
    row: header,
    detail,
    defaultSort: { column: 'financial_year_start', direction: 'desc' },
    fixed: { client_contract_id: field.id },
    details: year,
  }),
  submit: endpoint('POST /api/budget-headers/{id}/submit', {
    summary:
      'Send a budget, or its draft revision, for approval. On a contract with no route, that approves it',
    access: 'budget:update',
    input: field.byId,
    output: detail,
  }),
  withdraw: endpoint('POST /api/budget-headers/{id}/withdraw', {
    summary: 'Take a budget or its revision back from approval, to change it',
    access: 'budget:update',
    input: field.byId,
    output: detail,
  }),
  clone: endpoint('POST /api/budget-headers/clone', {
    summary:
      "Start another year's Draft from a budget and its approved revisions, raised or lowered by a percentage",
    access: 'budget:create',
    input: z.object({ id: field.id, ...year, change_percent: field.signedPercent.default('0') }),
    output: detail,
  }),
  workbook: endpoint('POST /api/budget-headers/export', {
    summary: "Download a budget's entries month by month",
    access: 'budget:read',
    input: z.object({ id: field.id, format: field.oneOf(['csv', 'xlsx']).default('xlsx') }),
    output: 'file',
  }),
};

const entry = z.object({
  ...contractColumns,
  budget_header_id: column.id(),
  fm_code_id: column.id(),
  fm_code: column.text('FM code'),
  gl_code: column.text('GL account').nullable(),
  description: column.text('Description'),
  budget_category: column.choice('Category', budgetCategories),
  property_id: column.id().nullable(),
  root_path_properties: column.text('Location').nullable(),
  service_category_id: column.id().nullable(),
  name_service: column.text('Service').nullable(),
  work_type: column.choice('Work type', orderTypes).nullable(),
  entry_type: column.choice('Entry', ['Original', 'Revision']),
  revision: column.number('Revision no.').nullable(),
  status: column.status('Status', entryStatuses),
  total: column.money('Total'),
  /** By month, from the year's first. */
  amounts: z.array(z.string()),
});

export type BudgetEntry = z.output<typeof entry>;

/** Spending is controlled by FM code and year. Location, service and work type say how a figure was built up. */
export const budgetEntriesApi = resourceEndpoints('/api/budget-entries', {
  noun: ['budget entry', 'budget entries'],
  modules: ['budget'],
  row: entry,
  params: z.object({ budget_header_id: field.id.optional() }),
  defaultSort: { column: 'fm_code', direction: 'asc' },
  whyNotSelectable({ status }) {
    if (status === 'draft' || status === 'rev-draft') return undefined;
    return status.endsWith('pending')
      ? 'It waits for approval'
      : 'It is approved. Add a revision to change it';
  },
  fixed: { budget_header_id: field.id },
  details: {
    fm_code_id: field.id,
    description: field.text(200),
    budget_category: field.oneOf(budgetCategories).default('Expense'),
    property_id: field.optional(field.id),
    service_category_id: field.optional(field.id),
    work_type: field.optional(field.oneOf(orderTypes)),
    /** Twelve amounts, or else a total to spread evenly. A revision's are changes, and may be negative. */
    amounts: field.optional(
      field.list(field.signedMoney, 12).length(12, 'Give an amount for each of the 12 months'),
    ),
    total: field.optional(field.signedMoney),
  },
});
