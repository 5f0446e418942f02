import * as z from 'zod';
import { answersInput, checklistScore, checklistSheet } from '../checklists/sheets';
import { priorityName } from '../contracts/priorities';
import { bulkEndpoint, column, type Endpoint, endpoint, field, listEndpoint } from '../core';
import { remark, remarkInput } from '../platform/remarks';
import { jobRule } from './jobs';

const answers = z.object({
  job_id: field.id,
  entries: answersInput,
  /** Answers Yes to each Yes/No entry that has no answer, if the rate allows that. */
  auto_fill: field.flag(),
});

const answersEndpoint = (path: `/${string}`, what: string): Endpoint<typeof answers, typeof checklistSheet> =>
  endpoint(`PUT ${path}`, {
    summary: `Answer entries of a job's ${what}. Each that fails raises an issue`,
    ...jobRule('update'),
    input: answers,
    output: checklistSheet,
  });

/** `id` is the entry's. */
const ofEntry = z.object({ id: field.id, job_id: field.id });

export const jobChecklistsApi = {
  get: endpoint('GET /api/contracts/{contract_id}/checklists/{id}', {
    summary: 'Read the checklists of the job with this id',
    ...jobRule('read'),
    input: z.object({ contract_id: field.id, id: field.id }),
    output: z.object({ pre_condition: checklistSheet.nullable(), checklist: checklistSheet.nullable() }),
  }),
  score: endpoint('GET /api/checklist-entries/calculated/{id}', {
    summary: 'Score the checklist of the job with this id',
    ...jobRule('read'),
    input: field.byId,
    output: checklistScore,
  }),
  answer: answersEndpoint('/api/checklist-entries/multiple', 'checklist'),
  answerPreCondition: answersEndpoint(
    '/api/checklist-entries/pre-condition/multiple',
    'pre-condition checklist',
  ),
  saveEvidence: endpoint('POST /api/checklist-entries/evidence/{id}', {
    summary: 'Answer a Photo or Signature entry',
    ...jobRule('update'),
    input: remarkInput.extend(ofEntry.shape),
    output: field.byId,
  }),
  saveFollowUp: endpoint('POST /api/checklist-entries/follow-up/{id}', {
    summary: "Add or change an entry's follow-up",
    ...jobRule('update'),
    input: remarkInput.extend(ofEntry.shape),
    output: field.byId,
  }),
  raiseIssue: endpoint('POST /api/checklist-entries/issue-register/{id}', {
    summary: 'Raise an issue about an entry that did not raise one itself',
    ...jobRule('update'),
    input: ofEntry.extend({ description: field.text(4000), priority: field.optional(priorityName) }),
    output: field.byId,
  }),
  endorse: endpoint('PUT /api/checklist/{id}', {
    summary: 'Endorse the Completed job with this id, which locks its checklists, or take that back',
    access: 'job_list:allow_endorse_job',
    input: z.object({ id: field.id, endorsed: field.flag(true) }),
    output: field.byId,
  }),
};

const findingRow = remark.extend({
  id: column.id(),
  job_id: column.id(),
  job_number: column.text('Job no.'),
  equipment_tag: column.text('Equipment').nullable(),
  description: column.text('Finding'),
  time_stamp: column.instant('When'),
  user_name: column.text('By'),
  time_zone: column.text(),
});

export type WorkFinding = z.output<typeof findingRow>;

/** With `order_id`: those of the order's jobs, and of the job whose issue raised it. */
const findingParams = z.object({ job_id: field.id.optional(), order_id: field.id.optional() });

export const workFindingsApi = {
  list: listEndpoint('GET /api/work-finding', {
    noun: ['work finding', 'work findings'],
    ...jobRule('read'),
    row: findingRow,
    params: findingParams,
    defaultSort: { column: 'id', direction: 'asc' },
  }),
  save: endpoint('POST /api/work-finding', {
    summary: "Add or change a job's work finding, and perhaps raise an issue from it",
    ...jobRule('update'),
    input: remarkInput.extend({
      job_id: field.id,
      raise_issue: field.flag(),
      priority: field.optional(priorityName),
    }),
    output: field.byId,
  }),
  delete: bulkEndpoint('DELETE /api/work-finding', {
    summary: "Delete the caller's own work findings",
    ...jobRule('update'),
    params: findingParams,
  }),
};
