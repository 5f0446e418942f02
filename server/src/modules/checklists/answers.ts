import type { AnswerInput, AnswerResult } from '@precinct/shared-api/checklists';
import type { RemarkInput } from '@precinct/shared-api/platform';
import {
  type Context,
  deleteRecords,
  insertRecords,
  notFound,
  refuse,
  saveRemark,
  updateRecords,
  withIds,
} from '../../platform';
import { judgeAnswer } from './judge-answer';
import type { SheetKey } from './sheets';
import type { CopiedEntry } from './tables';

export interface SavedAnswer {
  entry: CopiedEntry;
  value: string | null;
  result: AnswerResult | null;
}

/** Answers those that changed. With `fills`, each Yes/No entry that has no answer gets Yes. The caller holds the record's lock. */
export async function saveAnswers(
  ctx: Context,
  { table, id, copyId }: SheetKey,
  sent: AnswerInput[],
  fills = false,
): Promise<SavedAnswer[]> {
  const entries = await ctx.db
    .selectFrom('checklist_copy_entries')
    .selectAll()
    .where('checklist_copy_id', '=', copyId)
    .orderBy('sequence')
    .execute();
  const owner = { work_item_type: table, work_item_id: id };
  const stored = await ctx.db
    .selectFrom('checklist_answers')
    .selectAll()
    .where((where) => where.and(owner))
    .execute();
  const storedFor = new Map(stored.map((answer) => [answer.entry_id, answer]));

  const wanted = new Map<number, SavedAnswer>();
  for (const entry of fills ? entries : [])
    if (entry.kind === 'Yes/No' && !storedFor.has(entry.id))
      wanted.set(entry.id, { entry, value: 'Yes', result: 'Pass' });
  for (const [at, { id: entryId, value }] of sent.entries()) {
    const entry =
      entries.find((one) => one.id === entryId) ??
      refuse("This is not one of the checklist's entries", `entries.${at}.id`);
    wanted.set(entryId, {
      entry,
      value,
      result: value === null ? null : judgeAnswer(entry, value, `entries.${at}.value`),
    });
  }

  const changed = [...wanted.values()].filter(
    ({ entry, value }) => value !== (storedFor.get(entry.id)?.value ?? null),
  );
  const answered = { answered_by: ctx.actor.id, answered_at: ctx.now.toISOString() };
  const edits = changed.map(({ entry, value, result }) => ({
    before: storedFor.get(entry.id),
    values: value === null ? undefined : { ...owner, ...answered, entry_id: entry.id, value, result },
  }));
  await deleteRecords(
    ctx,
    'checklist_answers',
    edits.flatMap(({ before, values }) => (before && !values ? before : [])),
  );
  await updateRecords(
    ctx,
    'checklist_answers',
    edits.flatMap(({ before, values }) => (before && values ? { before, changes: values } : [])),
  );
  await insertRecords(
    ctx,
    'checklist_answers',
    edits.flatMap(({ before, values }) => (!before && values ? values : [])),
  );
  return changed;
}

/** One of a record's entries. With `takesPicture`, it must be one that a picture answers. */
export async function requireEntry(
  { db }: Context,
  copyIds: (number | null)[],
  id: number,
  { takesPicture = false } = {},
): Promise<CopiedEntry> {
  const entry = await db
    .selectFrom('checklist_copy_entries')
    .selectAll()
    .where('id', '=', id)
    .executeTakeFirst();
  if (!entry || !copyIds.includes(entry.checklist_copy_id)) notFound('checklist entry');
  if (takesPicture && entry.kind !== 'Photo' && entry.kind !== 'Signature')
    refuse(`"${entry.label}" takes no picture. Add a follow-up instead`);
  return entry;
}

export async function deleteAnswers(ctx: Context, table: SheetKey['table'], ids: number[]): Promise<void> {
  const answers = ctx.db
    .selectFrom('checklist_answers')
    .select('id')
    .where('work_item_type', '=', table)
    .where(withIds(ids, 'work_item_id'));
  await deleteRecords(ctx, 'checklist_answers', await answers.execute());
}

/** Saves a signature or a Photo entry's answer, which is nothing without its picture. */
export async function savePicture(
  ctx: Context,
  place: Parameters<typeof saveRemark>[1],
  input: RemarkInput,
): Promise<{ id: number }> {
  const { id } = await saveRemark(ctx, place, input);
  const picture = await ctx.db
    .selectFrom('attachments')
    .select('id')
    .where((where) => where.and({ attachable_type: 'remarks', attachable_id: id }))
    .where('content_type', 'like', 'image/%')
    .executeTakeFirst();
  return picture ? { id } : refuse('Add the picture', 'photos');
}
