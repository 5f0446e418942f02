import type { ChecklistScore, ChecklistSheet, SheetEntry } from '@precinct/shared-api/checklists';
import { type RawBuilder, sql } from 'kysely';
import { type Context, ofType, remarksOf, type StoredRemark } from '../../platform';

/** The types of the remarks on an entry. */
export const EVIDENCE = 'Evidence';
export const FOLLOW_UP = 'FollowUp';

/** A record, and its copy of a checklist. */
export interface SheetKey {
  table: 'jobs' | 'safety_inspections';
  id: number;
  copyId: number;
}

type Entry = Omit<SheetEntry, 'evidence' | 'follow_ups'> & {
  evidence: StoredRemark[];
  follow_ups: StoredRemark[];
};
export type Sheet = Omit<ChecklistSheet, 'content_checklist'> & { content_checklist: Entry[] };

export function scoreOf(
  entries: Pick<Entry, 'required' | 'value' | 'result' | 'evidence'>[],
): ChecklistScore {
  const unanswered = entries.filter(({ value, evidence }) => value === null && evidence.length === 0);
  const passed = entries.filter(({ result }) => result === 'Pass').length;
  const failed = entries.filter(({ result }) => result === 'Fail').length;
  return {
    total: entries.length,
    answered: entries.length - unanswered.length,
    missing: unanswered.filter(({ required }) => required).length,
    passed,
    failed,
    score: passed + failed > 0 ? ((100 * passed) / (passed + failed)).toFixed(2) : null,
  };
}

/** The caller has checked that the record is in scope. */
export async function readSheet(
  ctx: Context,
  { table, id, copyId }: SheetKey,
  known?: StoredRemark[],
): Promise<Sheet> {
  const { name } = await ctx.db
    .selectFrom('checklist_copies')
    .select('name')
    .where('id', '=', copyId)
    .executeTakeFirstOrThrow();
  const rows = await ctx.db
    .selectFrom('checklist_copy_entries as entry')
    .leftJoin('checklist_answers as answer', (join) =>
      join
        .onRef('answer.entry_id', '=', 'entry.id')
        .on('work_item_type', '=', table)
        .on('work_item_id', '=', id),
    )
    .leftJoin('users', 'users.id', 'answer.answered_by')
    .selectAll('entry')
    .select(['value', 'result', 'answered_at', 'users.name as answered_by_name'])
    .where('checklist_copy_id', '=', copyId)
    .orderBy('sequence')
    .execute();
  const remarks = known ?? (await remarksOf(ctx, table, id));
  const entries = rows.map((row) => {
    const own = remarks.filter(({ part_id }) => part_id === row.id);
    return { ...row, evidence: ofType(own, EVIDENCE), follow_ups: ofType(own, FOLLOW_UP) };
  });
  return { name, ...scoreOf(entries), content_checklist: entries };
}

/** What `scoreOf` counts as missing, for many records in one query. */
export function missingEntries(table: SheetKey['table'], copyColumn: string): RawBuilder<number> {
  const ofRecord = sql`work_item_type = ${table} and work_item_id = ${sql.id(table, 'id')}`;
  return sql<number>`(
    select count(*) from checklist_copy_entries entry
    where checklist_copy_id = ${sql.ref(copyColumn)} and required
      and not exists (select from checklist_answers where ${ofRecord} and entry_id = entry.id)
      and not exists (select from remarks where ${ofRecord} and part_id = entry.id and remark_type = ${EVIDENCE})
  )`;
}
