import * as z from 'zod';
import { contractColumns } from '../contracts/places';
import {
  column,
  type Endpoint,
  endpoint,
  field,
  limits,
  listEndpoint,
  type Statuses,
  timelineEntry,
} from '../core';
import { scoreSources } from './settings';

export const assessmentStatuses = { Open: 'warning', Final: 'success' } as const satisfies Statuses;

/** One scheme's month. Any date in the month names it. */
const key = z.object({ scheme_id: field.id, month: field.date });
export type AssessmentKey = z.output<typeof key>;

const header = z.object({
  ...contractColumns,
  scheme_id: column.id(),
  supplier_contract_code: column.text('Supplier contract'),
  supplier_name: column.text('Supplier'),
  month: column.date('Month'),
  status: column.status('Status', assessmentStatuses),
  /** These are set by the final report. */
  score: column.decimal('Score').nullable(),
  total_deduction: column.money('Deducted').nullable(),
  finalised_by_name: column.text('Finalised by').nullable(),
  finalised_at: column.instant('Finalised').nullable(),
  time_zone: column.text(),
});

/** Excused and Deducted are left out of the score. Deducted: it has damages of its own. */
export const outcomes = {
  Met: 'success',
  Missed: 'danger',
  Excused: 'neutral',
  Deducted: 'warning',
} as const satisfies Statuses;
export const measuredSources = ['orders', 'jobs', 'issues'] as const;
export type MeasuredSource = (typeof measuredSources)[number];

/** An order, job or issue that fell due in the month. Its id is that record's. */
const item = z.object({
  id: column.id(),
  number: column.text('Number'),
  property_id: column.id(),
  property_name: column.text('Property'),
  description: column.text('Work'),
  due_date: column.date('Due'),
  done_date: column.date('Done').nullable(),
  weight: column.number('Weight'),
  outcome: column.status('Outcome', outcomes),
  excuse: column.text('Excused because').nullable(),
});

/** `percent` is null for a source with nothing to go by, whose weight is then left out. */
const sourceScore = z.object({
  counted: z.number(),
  met: z.number(),
  percent: z.string().nullable(),
  weight: z.number(),
  points: z.string(),
});

const propertyScore = z.object({
  property_id: z.number(),
  property_name: z.string(),
  monthly_sum: z.string(),
  sources: z.record(z.enum(scoreSources), sourceScore),
  /** The points won, of those that could be. */
  total_weight: z.string(),
  max_weight: z.number(),
  adjustment: z.string(),
  adjustment_reason: z.string().nullable(),
  remarks: z.string().nullable(),
  /** Out of 100, adjusted. Null if no source had anything to go by. */
  score: z.string().nullable(),
  score_deduction: z.string(),
  rate_deduction: z.string(),
});

const report = z.object({
  /** Null until something is entered for the month. Files are attached to it as `assessments`. */
  id: z.number().nullable(),
  contract_id: z.number(),
  scheme_id: z.number(),
  supplier_contract_code: z.string(),
  supplier_name: z.string(),
  month: z.string(),
  status: z.enum(['Open', 'Final']),
  pass_score: z.string(),
  properties: z.array(propertyScore),
  /** The mean of the properties' scores. */
  score: z.string().nullable(),
  score_deduction: z.string(),
  rate_deduction: z.string(),
  total_deduction: z.string(),
  /** Null if the final report can be made. */
  why_not_final: z.string().nullable(),
  damages: z.array(
    z.object({ id: z.number(), ld_number: z.string(), status: z.string(), total: z.string() }),
  ),
  timeline: z.array(timelineEntry),
  time_zone: z.string(),
});

const deduction = z.object({
  id: column.id(),
  property_id: column.id(),
  property_name: column.text('Property'),
  rates_of_deduction_setting_id: column.id(),
  description: column.text('Breach'),
  quantity: column.decimal('Quantity'),
  unit: column.text('Unit'),
  rates: column.money('Rate'),
  total: column.money('Total'),
  remarks: column.text('Remarks').nullable(),
  user_name: column.text('Entered by'),
  ld_id: column.id().nullable(),
  ld_number: column.text('LD no.').nullable(),
  ld_date: column.date('LD date').nullable(),
});

export type AssessmentRow = z.output<typeof header>;
export type AssessedItem = z.output<typeof item>;
export type SourceScore = z.output<typeof sourceScore>;
export type PropertyScore = z.output<typeof propertyScore>;
export type AssessmentReport = z.output<typeof report>;
export type Deduction = z.output<typeof deduction>;

/** Marks out of 100. Null: none was given. */
const feedbackInput = z.object({
  property_id: field.id,
  feedback_from_rc: field.optional(field.percent),
  feedback_from_sm: field.optional(field.percent),
  remarks: field.optionalText(500),
});

export type Feedback = z.output<typeof feedbackInput>;

const feedback = field.list(feedbackInput, limits.documentLines).default([]);
const READ = 'performance_assessment:read';
const WRITE = 'performance_assessment:update';
const printed = key.extend({ format: field.oneOf(['pdf', 'xlsx']).default('pdf') });

const printing = (name: string, what: string): Endpoint<typeof printed, 'file'> =>
  endpoint(`POST /api/pa/${name}`, {
    summary: `Download ${what}`,
    access: READ,
    input: printed,
    output: 'file',
  });

/** An open month is worked out from the records each time. The final report keeps it as it then stood. */
export const assessmentsApi = {
  list: listEndpoint('GET /api/pa/data-entry-header', {
    noun: ['assessment', 'assessments'],
    access: READ,
    row: header,
    defaultSort: { column: 'month', direction: 'desc' },
  }),
  get: endpoint('GET /api/pa/data-entry-header/{id}', {
    summary: "Read an assessment's report",
    access: READ,
    input: field.byId,
    output: report,
  }),
  report: endpoint('POST /api/pa/report', {
    summary: "Work out a month's scores and deductions",
    access: READ,
    input: key,
    output: report,
  }),
  preview: endpoint('POST /api/pa/preview-data-entry', {
    summary: "Work out a month's scores with feedback that is not yet saved",
    access: READ,
    input: key.extend({ feedback }),
    output: report,
  }),
  items: listEndpoint('GET /api/pa/data-entries', {
    noun: ['assessed record', 'assessed records'],
    access: READ,
    row: item,
    params: key.extend({ source: field.oneOf(measuredSources) }),
    defaultSort: { column: 'due_date', direction: 'asc' },
  }),
  enter: endpoint('POST /api/pa/data-entry', {
    summary:
      'Save feedback for properties, and excuse missed records. Without a reason, a record is no longer excused',
    access: WRITE,
    input: key.extend({
      feedback,
      excuses: field
        .list(
          z.object({ source: field.oneOf(measuredSources), id: field.id, reason: field.optionalText(500) }),
          limits.listRows,
        )
        .default([]),
    }),
    output: report,
  }),
  adjust: endpoint('POST /api/pa/adjustment-report', {
    summary: "Set the points that are added to a property's score, or taken off it, with the reason",
    access: WRITE,
    input: key.extend({ property_id: field.id, points: field.signedPercent, reason: field.text(500) }),
    output: report,
  }),
  deductions: listEndpoint('GET /api/pa/data-rates-of-deduction', {
    noun: ['deduction', 'deductions'],
    access: READ,
    row: deduction,
    params: key,
    defaultSort: { column: 'id', direction: 'asc' },
    defaultLimit: -1,
  }),
  enterDeductions: endpoint('POST /api/pa/data-rates-of-deduction-entry', {
    summary:
      "Add, change or remove some of a month's deductions. A new one takes today's rate, and a changed one keeps its own",
    access: WRITE,
    input: key.extend({
      items: field.list(
        z.object({
          id: field.optional(field.id),
          property_id: field.id,
          rates_of_deduction_setting_id: field.id,
          quantity: field.quantity,
          remarks: field.optionalText(500),
        }),
        limits.documentLines,
      ),
      removed_ids: field.list(field.id, limits.documentLines).default([]),
    }),
    output: report,
  }),
  finalise: endpoint('POST /api/pa/final-report', {
    summary: 'Make the final report of a month that has ended, which locks it and drafts its damages',
    access: 'performance_assessment:allow_finalise_assessment',
    input: key,
    output: report,
  }),
  exportOrders: printing('export-inspection-by-po', "the month's orders with their outcomes"),
  exportInterim: printing('export-interim-per-location', "each property's score as it stands"),
  exportDeductions: printing('export-rates-of-deduction', "the month's deductions by rate"),
  exportFinal: printing('export-final-report', 'the final report of a month that is locked'),
};
