import * as z from 'zod';
import { column, endpoint, exportEndpoint, field, limits, listEndpoint } from '../core';
import { financeDocumentTypes } from '../finance/documents';
import { budgetCategories } from './budgets';

const figures = { budget: z.string(), committed: z.string(), actual: z.string() };

/** Its id is the FM code's, and 0 for what was spent without one. For Revenue, `actual` is what came in. */
const tracking = z.object({
  id: column.id(),
  fm_code: column.text('FM code'),
  description: column.text('Description'),
  gl_code: column.text('GL account').nullable(),
  budget_category: column.choice('Category', budgetCategories),
  budget: column.money('Budget'),
  committed: column.money('Committed'),
  actual: column.money('Actual'),
  balance: column.money('Left'),
  used_percent: column.percent('Used').nullable(),
  /** All twelve. `calendar_month` is a month's first day. */
  months: z.array(z.object({ calendar_month: z.string(), ...figures })),
});

/** What one document adds to one FM code. */
const movement = z.object({
  id: column.id(),
  budget_header_id: column.id(),
  budget_referable_type: column.choice('Document', financeDocumentTypes),
  budget_referable_id: column.id(),
  budget_referable_number: column.text('Number'),
  created_at: column.date('Date'),
  calendar_month: column.date(),
  /** 0: none. */
  fm_code_id: column.id(),
  fm_code: column.text('FM code').nullable(),
  gl_code: column.text('GL account').nullable(),
  payee_name: column.text('Payee'),
  committed_amount: column.money('Committed'),
  actual_amount: column.money('Actual'),
});

/** An FM code's year, and what one order, or the lines being written, take of it. */
const balance = z.object({
  fm_code_id: z.number().nullable(),
  fm_code: z.string().nullable(),
  description: z.string().nullable(),
  ...figures,
  amount: z.string(),
  /** With that amount counted. */
  balance: z.string(),
  is_over: z.boolean(),
});

const check = z.object({
  /** Null: the contract has no approved budget for that date, so nothing is checked. */
  budget: z.object({ id: z.number(), name: z.string() }).nullable(),
  overspend_rule: z.enum(['Warn', 'Block']),
  balances: z.array(balance),
});

export type TrackingRow = z.output<typeof tracking>;
export type BudgetMovement = z.output<typeof movement>;
export type BudgetBalance = z.output<typeof balance>;
export type BudgetCheck = z.output<typeof check>;

const ofBudget = z.object({ budget_header_id: field.id });

const list = listEndpoint('GET /api/budget-entries/tracking', {
  noun: ['budget line', 'budget lines'],
  access: 'budget:read',
  row: tracking,
  params: ofBudget,
  defaultSort: { column: 'fm_code', direction: 'asc' },
  defaultLimit: -1,
});

const detail = listEndpoint('GET /api/budget-tracking-detail', {
  noun: ['budget movement', 'budget movements'],
  access: 'budget:read',
  row: movement,
  params: ofBudget,
  defaultSort: { column: 'created_at', direction: 'desc' },
});

/** Committed and actual are derived from the documents each time. Recoverable GST is left out. */
export const trackingApi = {
  list,
  export: exportEndpoint(list),
  detail,
  exportDetail: exportEndpoint(detail),
  ofOrder: endpoint('GET /api/orders/{id}/budget', {
    summary: "Show what an order takes of each FM code's budget, and what is left. Only staff see this",
    access: 'order:read',
    input: field.byId,
    output: check,
  }),
  check: endpoint('POST /api/order-item/check-balance-budget', {
    summary: 'Compare the amounts of order lines with what is left of their budgets. Only staff can',
    access: 'order:create',
    alsoOpenTo: ['order:update'],
    input: z.object({
      contract_id: field.id,
      /** The order whose lines these are to become, so that it is not counted twice. */
      order_id: field.id.optional(),
      supplier_id: field.id.optional(),
      /** Left out, today. */
      date: field.optional(field.date),
      /** A line's FM code is its rate's, or else its own. */
      lines: field.list(
        z.object({
          sor_item_id: field.optional(field.id),
          fm_code_id: field.optional(field.id),
          amount: field.money,
        }),
        limits.documentLines,
      ),
    }),
    output: check,
  }),
};
