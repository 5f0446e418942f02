import * as z from 'zod';
import { byContract, contractColumns } from '../contracts/places';
import { column, endpoint, exportEndpoint, field, listEndpoint, type Statuses, timelineEntry } from '../core';
import { jobStatuses } from '../jobs/job-moves';

const PATH = '/api/maintenance-claims';

export const claimStatuses = {
  Submitted: 'warning',
  Accepted: 'success',
  Rejected: 'danger',
  Withdrawn: 'neutral',
} as const satisfies Statuses;
export type ClaimStatus = keyof typeof claimStatuses;

export const visitOutcomes = {
  'Not verified': 'danger',
  Payable: 'success',
  'Billed before': 'neutral',
} as const satisfies Statuses;

const row = z.object({
  ...contractColumns,
  claim_number: column.text('Claim no.'),
  status: column.status('Status', claimStatuses),
  supplier_id: column.id(),
  supplier_name: column.text('Supplier'),
  /** Its first day. */
  month: column.date('Month'),
  reference: column.text("Supplier's no."),
  claimed_visits: column.number('Visits claimed'),
  claimed_amount: column.money('Claimed'),
  /** Null until it is accepted. */
  accepted_amount: column.money('Accepted').nullable(),
  ap_invoice_id: column.id().nullable(),
  invoice_number: column.text('Invoice no.').nullable(),
  remark: column.text('Remark').nullable(),
  created_at: column.instant('Submitted'),
  time_zone: column.text(),
});

/** `id` is the job's. */
const visit = z.object({
  id: column.id(),
  job_number: column.text('Job no.'),
  outcome: column.status('Outcome', visitOutcomes),
  job_status: column.status('Job status', jobStatuses),
  programme: column.text('Programme'),
  subject: column.text('Equipment'),
  property_name: column.text('Location'),
  planned_date: column.date('Planned'),
  order_number: column.text('Order no.').nullable(),
  /** Its order's price, or without one, its rate's today. */
  price: column.money('Price').nullable(),
});

const sum = z.object({ visits: z.number(), amount: z.string() });

/** A month's visits by outcome, before GST. */
const tally = z.object({
  payable: sum,
  not_verified: sum,
  billed_before: sum,
  /** Of the payable visits, those that are on no order yet. */
  unordered_visits: z.number(),
});

const claim = row.extend({
  ...tally.shape,
  /** Null: it can be accepted. */ why_not_accepted: z.string().nullable(),
  timeline: z.array(timelineEntry),
});

export type ClaimRow = z.output<typeof row>;
export type Claim = z.output<typeof claim>;
export type ClaimedVisit = z.output<typeof visit>;
export type VisitTally = z.output<typeof tally>;

const access = 'maintenance_claim:read';
const DECIDES = 'maintenance_claim:allow_decide_claim';

/** A supplier's user leaves `supplier_id` out. `month` is any day of it. */
const ofMonth = z.object({ contract_id: field.id, supplier_id: field.optional(field.id), month: field.date });

const list = listEndpoint(`GET ${PATH}`, {
  noun: ['maintenance claim', 'maintenance claims'],
  access,
  row,
  params: byContract,
  defaultSort: { column: 'id', direction: 'desc' },
});

const visits = listEndpoint(`GET ${PATH}/{claim_id}/visits`, {
  noun: ['visit', 'visits'],
  access,
  row: visit,
  params: z.object({ claim_id: field.id }),
  defaultSort: { column: 'planned_date', direction: 'asc' },
});

/** A supplier's claim for one month's planned visits on one contract. Only those that staff have verified are paid. */
export const claimsApi = {
  list,
  export: exportEndpoint(list),
  visits,
  exportVisits: exportEndpoint(visits),
  get: endpoint(`GET ${PATH}/{id}`, {
    summary: 'Read a maintenance claim, beside the sums of the jobs behind it',
    access,
    input: field.byId,
    output: claim,
  }),
  preview: endpoint(`GET ${PATH}/preview`, {
    summary: "Sum a supplier's visits of a month, before they are claimed",
    access: 'maintenance_claim:create',
    input: ofMonth,
    output: tally,
  }),
  create: endpoint(`POST ${PATH}`, {
    summary: 'Submit a claim for a month that has begun',
    access: 'maintenance_claim:create',
    input: ofMonth.extend({
      /** It becomes the supplier's number of the invoice. */
      reference: field.text(50),
      claimed_visits: field.wholeNumber(1, 1_000_000),
      claimed_amount: field.positiveMoney,
      remark: field.optionalText(2000),
    }),
    output: claim,
  }),
  withdraw: endpoint(`POST ${PATH}/{id}/withdraw`, {
    summary: 'Take back a claim that is not decided',
    access: 'maintenance_claim:create',
    input: field.byId,
    output: claim,
  }),
  raiseOrders: endpoint(`POST ${PATH}/{id}/orders`, {
    summary: "Raise the preventive orders of a claim's verified visits that have none",
    access: 'order:create',
    input: field.byId,
    output: claim,
  }),
  accept: endpoint(`POST ${PATH}/{id}/accept`, {
    summary: 'Book an AP invoice for the verified visits. It is refused if they no longer come to `amount`',
    access: DECIDES,
    input: z.object({ id: field.id, amount: field.money }),
    output: claim,
  }),
  reject: endpoint(`POST ${PATH}/{id}/reject`, {
    summary: 'Reject a claim, with a reason',
    access: DECIDES,
    input: z.object({ id: field.id, remark: field.text(2000) }),
    output: claim,
  }),
};
