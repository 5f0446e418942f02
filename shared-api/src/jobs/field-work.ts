import * as z from 'zod';
import { checklistSheet } from '../checklists/sheets';
import { endpoint, field, pageOf } from '../core';
import { uploads } from '../platform/attachments';
import { type JobStatus, jobStatuses } from './job-moves';
import { jobRule } from './jobs';

const status = z.enum(Object.keys(jobStatuses) as JobStatus[]);

const entry = checklistSheet.shape.content_checklist.element
  .pick({
    id: true,
    group_name: true,
    label: true,
    kind: true,
    required: true,
    hint: true,
    choices: true,
    failing_choices: true,
    min_value: true,
    max_value: true,
    unit: true,
    value: true,
  })
  .extend({ is_pre_condition: z.boolean(), pictures: z.number() });

/** All that a phone needs to do a job without asking the server. */
const job = z.object({
  id: z.number(),
  job_number: z.string(),
  job_status: status,
  programme: z.string(),
  instructions: z.string().nullable(),
  planned_date: z.string(),
  due_by: z.string(),
  equipment_id: z.number().nullable(),
  equipment_tag: z.string().nullable(),
  equipment_name: z.string().nullable(),
  root_path: z.string(),
  postal_code: z.string().nullable(),
  flags: z.array(z.string()),
  preset_actions: z.array(z.string()),
  geo_fencing_applicable_states: z.array(z.string()),
  number_of_required_signature: z.number(),
  entries: z.array(entry),
  signers: z.array(z.string()),
  notes: z.array(z.object({ description: z.string(), pictures: z.number() })),
  /** The statuses in which the contract lets its details, and its checklists, change. */
  job_editable_statuses: z.array(z.string()),
  checklist_editable_statuses: z.array(z.string()),
  /** Why the caller can do nothing on it. */
  why_read_only: z.string().nullable(),
  /** What to know before starting it: a warning holds once none of its spare assets is running. */
  risks: z.array(z.object({ ids: z.array(z.number()), warning: z.string(), spare_ids: z.array(z.number()) })),
});

export type FieldJob = z.output<typeof job>;
export type FieldEntry = z.output<typeof entry>;

export const fieldMoves = ['Started', 'End', 'Completed'] as const;
export type FieldMove = (typeof fieldMoves)[number];

const action = z.discriminatedUnion(
  'kind',
  [
    z.object({
      kind: z.literal('answer'),
      entry_id: field.id,
      value: field.optionalText(2000),
      /** What the phone showed before. Another answer that was given meanwhile is a conflict. */
      seen_value: field.optionalText(2000),
    }),
    z.object({ kind: z.literal('picture'), entry_id: field.id }),
    z.object({ kind: z.literal('signature'), name: field.text(200) }),
    z.object({
      kind: z.literal('note'),
      description: field.optionalText(4000),
      preset_actions: field.words(50),
    }),
    z.object({
      kind: z.literal('move'),
      to: field.oneOf(fieldMoves),
      latitude: field.optional(z.number().min(-90).max(90)),
      longitude: field.optional(z.number().min(-180).max(180)),
    }),
  ],
  { error: 'Its kind must be answer, picture, signature, note or move' },
);

export type FieldAction = z.output<typeof action>;

/** Work that is sent later than this counts as done this long ago. */
export const FIELD_BACKDATE_HOURS = 72;

const outcome = z.object({
  /** A conflict is with what someone else did meanwhile. A refusal is by the job's own rules. */
  outcome: z.enum(['Saved', 'Conflict', 'Refused']),
  reason: z.string().nullable(),
  /** The answer can be sent again, in place of the other person's. */
  can_overwrite: z.boolean(),
});

export type FieldOutcome = z.output<typeof outcome>;

const asset = z.object({
  id: z.number(),
  contract_id: z.number(),
  lft: z.string(),
  equipment_tag: z.string(),
  name: z.string(),
  status: z.string(),
  root_path: z.string(),
  jobs: z.array(job),
});

export type FieldAsset = z.output<typeof asset>;

export const fieldWorkApi = {
  jobs: endpoint('GET /api/field/jobs', {
    summary: "Read the caller's jobs that can be done today, and those that they completed today, whole",
    ...jobRule('read'),
    input: field.nothing,
    /** `total` can be more than a phone is given. */
    output: pageOf(job),
  }),
  asset: endpoint('GET /api/field/assets/{id}', {
    summary: 'Read the asset of a QR label, with its jobs that can be done today',
    access: 'job_list:read',
    alsoOpenTo: ['equipment:read'],
    input: field.byId,
    output: asset,
  }),
  send: endpoint('POST /api/field/changes', {
    summary:
      'Apply one change that a phone has kept. Sending its key again changes nothing, and gives the same outcome',
    ...jobRule('update'),
    input: z.object({
      key: field.text(100).min(16, 'Use at least 16 random characters'),
      job_id: field.id,
      /** The job's status as the phone showed it. */
      seen_status: status,
      /** How long ago it was made. A phone's clock may be wrong, but it can tell that. */
      age_seconds: field.wholeNumber(0, 1_000_000_000),
      action,
      photos: uploads.default([]),
    }),
    output: outcome.extend({ job }),
  }),
};
