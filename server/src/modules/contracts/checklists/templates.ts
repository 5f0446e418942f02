import { type ChecklistTemplate, checklistTemplatesApi } from '@precinct/shared-api/contracts';
import { sql } from 'kysely';
import {
  defineList,
  defineResource,
  inContract,
  isMaster,
  ownedRows,
  type SystemContext,
} from '../../../platform';

export const templateList = defineList(checklistTemplatesApi.list, ({ db, actor }, params) =>
  db
    .selectFrom('checklist_templates')
    .leftJoin('checklist_templates as master', 'master.id', 'checklist_templates.master_id')
    .selectAll('checklist_templates')
    .select([isMaster('checklist_templates'), 'master.name as master_name'])
    .select(
      sql<number>`(
        select count(*) from checklist_entries join checklist_groups own on own.id = checklist_group_id
        where own.checklist_template_id = checklist_templates.id
      )`.as('entry_count'),
    )
    .where(ownedRows(actor, checklistTemplatesApi, 'checklist_templates', params)),
);

export async function groupsOf(
  { db }: SystemContext,
  templateId: number,
): Promise<ChecklistTemplate['groups']> {
  const own = db.selectFrom('checklist_groups').where('checklist_template_id', '=', templateId);
  const groups = await own.selectAll().select(isMaster('checklist_groups')).orderBy('sequence').execute();
  const entries = await db
    .selectFrom('checklist_entries')
    .selectAll()
    .select(isMaster('checklist_entries'))
    .where('checklist_group_id', 'in', own.select('id'))
    .orderBy('sequence')
    .execute();
  return groups.map((group) => ({
    ...group,
    entries: entries.filter(({ checklist_group_id }) => checklist_group_id === group.id),
  }));
}

export const checklistTemplates = defineResource(checklistTemplatesApi, {
  table: 'checklist_templates',
  list: templateList,
  locate: inContract,
  detail: async (ctx, row) => ({ ...row, groups: await groupsOf(ctx, row.id) }),
});
