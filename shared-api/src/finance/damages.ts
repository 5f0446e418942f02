import * as z from 'zod';
import { inContract } from '../contracts/places';
import {
  column,
  endpoint,
  field,
  lookupEndpoint,
  option,
  resourceEndpoints,
  type Statuses,
  timelineEntry,
} from '../core';
import { breachWorking } from './breaches';
import { documentColumns, journalLink, relatedDocument } from './documents';
import { type Move, moveEndpoint } from './moves';

export const damagesStatuses = {
  Draft: 'neutral',
  Issued: 'info',
  Disputed: 'danger',
  Deducted: 'success',
  Waived: 'neutral',
} as const satisfies Statuses;

export type DamagesStatus = keyof typeof damagesStatuses;

export const damagesMoves: readonly Move<DamagesStatus>[] = [
  { label: 'Issue', done: 'Issued', from: ['Draft'], to: 'Issued' },
  { label: 'Mark as disputed', done: 'Disputed', from: ['Issued'], to: 'Disputed', needsReason: true },
  { label: 'Uphold', done: 'Upheld', from: ['Disputed'], to: 'Issued', needsReason: true },
  { label: 'Waive', done: 'Waived', from: ['Draft', 'Issued', 'Disputed'], to: 'Waived', needsReason: true },
];

const PATH = '/api/liquidated-damages';

const row = z.object({
  ...documentColumns,
  ld_number: column.text('LD no.'),
  status: column.status('Status', damagesStatuses),
  ld_date: column.date('Date'),
  supplier_id: column.id(),
  supplier_name: column.text('Supplier'),
  reasons: column.text('Reason'),
  description: column.text('Description').nullable(),
  total: column.money('Total'),
  /** Null unless it is in the ledger. */
  outstanding: column.money('To deduct').nullable(),
  order_id: column.id().nullable(),
  order_number: column.text('Order no.').nullable(),
  fm_code_id: column.id().nullable(),
  fm_code: column.text('FM code').nullable(),
  gl_code_id: column.id().nullable(),
  gl_code: column.text('GL account').nullable(),
  payment_voucher: column.text('Deducted on').nullable(),
  /** The performance assessment that drafted it, which fixes its amount. */
  assessment_id: column.id().nullable(),
});

const detail = row.extend({
  /** Of damages that a missed SLA drafted, which fixes their order and amount. */
  working: breachWorking.nullable(),
  related: z.array(relatedDocument),
  journals: z.array(journalLink),
  timeline: z.array(timelineEntry),
});

export type DamagesRow = z.output<typeof row>;
export type Damages = z.output<typeof detail>;

/** Damages bear no GST. Only a Draft is edited or deleted. An order's breach is deducted once. */
export const damagesApi = {
  ...resourceEndpoints(PATH, {
    noun: ['claim for damages', 'liquidated damages'],
    modules: ['liquidated_damages'],
    row,
    detail,
    defaultSort: { column: 'id', direction: 'desc' },
    fixed: { client_contract_id: field.id, supplier_id: field.id },
    details: {
      /** Left out, today. */
      ld_date: field.optional(field.date),
      order_id: field.optional(field.id),
      /** With one, the damages lower what that code has spent of its budget. */
      fm_code_id: field.optional(field.id),
      /** Left out, the posting rule decides. */
      gl_code_id: field.optional(field.id),
      total: field.positiveMoney,
      reasons: field.text(200),
      description: field.optionalText(4000),
    },
  }),
  move: moveEndpoint(PATH, {
    nouns: 'liquidated damages',
    access: 'liquidated_damages:update',
    moves: damagesMoves,
  }),
  pdf: endpoint(`GET ${PATH}/generate-pdf/{id}`, {
    summary: 'Print the notice of liquidated damages',
    access: 'liquidated_damages:read',
    input: field.byId,
    output: 'file',
  }),
  orders: lookupEndpoint(`GET ${PATH}/orders`, {
    summary: "Find one of a supplier's issued orders, for damages to name",
    row: option,
    params: inContract.extend({ supplier_id: field.id }),
  }),
};
