import * as z from 'zod';
import { entryKinds } from '../contracts/checklists';
import { field, type Statuses } from '../core';
import { remark } from '../platform/remarks';

/** Only an entry that can fail is scored: a Yes/No, a number with a limit, or a choice with failing ones. */
export const answerResults = { Pass: 'success', Fail: 'danger' } as const satisfies Statuses;
export type AnswerResult = keyof typeof answerResults;

export const yesNoAnswers = ['Yes', 'No', 'N/A'] as const;

const entry = z.object({
  id: z.number(),
  group_name: z.string(),
  label: z.string(),
  kind: z.enum(entryKinds),
  required: z.boolean(),
  hint: z.string().nullable(),
  choices: z.array(z.string()),
  failing_choices: z.array(z.string()),
  min_value: z.string().nullable(),
  max_value: z.string().nullable(),
  unit: z.string().nullable(),
  value: z.string().nullable(),
  result: z.enum(['Pass', 'Fail']).nullable(),
  answered_by_name: z.string().nullable(),
  answered_at: z.string().nullable(),
  /** The answer to a Photo or Signature entry. */
  evidence: z.array(remark),
  follow_ups: z.array(remark),
});

export const checklistScore = z.object({
  total: z.number(),
  answered: z.number(),
  /** Required entries that have no answer. */
  missing: z.number(),
  passed: z.number(),
  failed: z.number(),
  /** The share of scored entries that passed, in percent. Null until one is scored. */
  score: z.string().nullable(),
});

/** A record's own copy of a checklist, with its answers. */
export const checklistSheet = checklistScore.extend({ name: z.string(), content_checklist: z.array(entry) });

export type SheetEntry = z.output<typeof entry>;
export type ChecklistScore = z.output<typeof checklistScore>;
export type ChecklistSheet = z.output<typeof checklistSheet>;

/** An empty value clears the answer. Entries that are not named keep theirs. */
export const answersInput = field
  .list(z.object({ id: field.id, value: field.optionalText(2000) }), 1_000)
  .default([]);
export type AnswerInput = z.output<typeof answersInput>[number];
