import { compareDecimals } from '@precinct/shared-api';
import { checklistEntriesApi, checklistGroupsApi } from '@precinct/shared-api/contracts';
import { sql } from 'kysely';
import {
  type Context,
  defineList,
  defineResource,
  deleteRecords,
  given,
  isMaster,
  lockRecord,
  ownedRows,
  refuse,
  saveRecord,
} from '../../../platform';
import type { EntryDetails } from './tables';
import { templateList } from './templates';

const PARENTS = {
  checklist_groups: 'checklist_template_id',
  checklist_entries: 'checklist_group_id',
} as const;
const LAST = 1_000_000;

/** Numbers siblings from 1 without gaps, around the one that has just been given its place. */
async function renumber(
  { db }: Context,
  table: keyof typeof PARENTS,
  parentId: number,
  placed?: { id: number; sequence: number },
): Promise<void> {
  const { rows } = await sql<{ id: number }>`
    select id from ${sql.table(table)} where ${sql.id(PARENTS[table])} = ${parentId} and id <> ${placed?.id ?? 0}
    order by sequence, id
  `.execute(db);
  const ids = rows.map(({ id }) => id);
  if (placed) ids.splice(placed.sequence - 1, 0, placed.id);
  await sql`
    update ${sql.table(table)} set sequence = array_position(${ids}::int[], id) where id = any(${ids}::int[])
  `.execute(db);
}

const groupList = defineList(checklistGroupsApi.list, ({ db, actor }, params) =>
  db
    .selectFrom('checklist_groups')
    .selectAll()
    .select(isMaster('checklist_groups'))
    .where(ownedRows(actor, checklistGroupsApi, 'checklist_groups', params))
    .where(given('checklist_template_id', params.checklist_template_id)),
);

export const checklistGroups = defineResource(checklistGroupsApi, {
  table: 'checklist_groups',
  list: groupList,
  locate: (ctx, { checklist_template_id }) => templateList.one(ctx, { id: checklist_template_id }),
  async save(ctx, input, before, { id, contract_id }) {
    await lockRecord(ctx, 'checklist_templates', { id });
    const sequence = input.sequence ?? before?.sequence ?? LAST;
    const group = await saveRecord(ctx, 'checklist_groups', { ...input, contract_id, sequence }, before);
    await renumber(ctx, 'checklist_groups', id, group);
    return group;
  },
  async remove(ctx, rows) {
    const result = await deleteRecords(ctx, 'checklist_groups', rows);
    for (const id of new Set(rows.map((row) => row.checklist_template_id)))
      await renumber(ctx, 'checklist_groups', id);
    return result;
  },
});

/** Keeps only what an entry of its kind has. */
function checkedEntry<Entry extends EntryDetails>(entry: Entry): Entry {
  const { kind, choices, min_value, max_value } = entry;
  if (kind === 'Choice' && choices.length < 2) refuse('Give at least two choices', 'choices');
  if (kind === 'Choice' && entry.failing_choices.some((one) => !choices.includes(one)))
    refuse('A failing choice must be one of the choices', 'failing_choices');
  if (kind === 'Number' && min_value && max_value && compareDecimals(max_value, min_value) < 0)
    refuse('The highest value cannot be below the lowest', 'max_value');
  return {
    ...entry,
    ...(kind === 'Choice' ? {} : { choices: [], failing_choices: [] }),
    ...(kind === 'Number' ? {} : { min_value: null, max_value: null, unit: null }),
  };
}

export const checklistEntries = defineResource(checklistEntriesApi, {
  table: 'checklist_entries',
  list: defineList(checklistEntriesApi.list, ({ db, actor }, params) =>
    db
      .selectFrom('checklist_entries')
      .selectAll()
      .select(isMaster('checklist_entries'))
      .where(ownedRows(actor, checklistEntriesApi, 'checklist_entries', params))
      .where(given('checklist_group_id', params.checklist_group_id)),
  ),
  locate: (ctx, { checklist_group_id }) => groupList.one(ctx, { id: checklist_group_id }),
  async save(ctx, input, before, { id, contract_id }) {
    await lockRecord(ctx, 'checklist_groups', { id });
    const sequence = input.sequence ?? before?.sequence ?? LAST;
    const entry = await saveRecord(
      ctx,
      'checklist_entries',
      { ...checkedEntry(input), contract_id, sequence },
      before,
    );
    await renumber(ctx, 'checklist_entries', id, entry);
    return entry;
  },
  async remove(ctx, rows) {
    const result = await deleteRecords(ctx, 'checklist_entries', rows);
    for (const id of new Set(rows.map((row) => row.checklist_group_id)))
      await renumber(ctx, 'checklist_entries', id);
    return result;
  },
});
