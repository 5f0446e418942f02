import { field } from '@precinct/shared-api';
import { checklistTemplatesApi, type EntryKind, entryKinds } from '@precinct/shared-api/contracts';
import { sql } from 'kysely';
import { type Condition, type Context, defineImport, eachRow, ofOwner, splitList } from '../../../platform';
import { checklistEntries, checklistGroups } from './groups-and-entries';
import { checklistTemplates } from './templates';

const DEFAULT_GROUP = 'General';

type Values = Record<
  | 'checklist'
  | 'group'
  | 'label'
  | 'hint'
  | 'choices'
  | 'failing_choices'
  | 'min_value'
  | 'max_value'
  | 'unit',
  string
> & {
  kind: EntryKind;
  required: boolean;
};

const isCalled = (column: string, text: string): Condition =>
  sql<boolean>`lower(${sql.ref(column)}) = lower(${text})`;

async function groupFor(
  ctx: Context,
  contract_id: number | undefined,
  checklist: string,
  name: string,
): Promise<number> {
  const template =
    (await ctx.db
      .selectFrom('checklist_templates')
      .select('id')
      .where(ofOwner(contract_id))
      .where(isCalled('name', checklist))
      .executeTakeFirst()) ?? (await checklistTemplates.create(ctx, { contract_id, name: checklist }));
  const group =
    (await ctx.db
      .selectFrom('checklist_groups')
      .select('id')
      .where('checklist_template_id', '=', template.id)
      .where(isCalled('name', name))
      .executeTakeFirst()) ??
    (await checklistGroups.create(ctx, { checklist_template_id: template.id, name }));
  return group.id;
}

function likelyKind({ choices, min_value, max_value, unit }: Partial<Values>): EntryKind {
  if (choices) return 'Choice';
  return (min_value ?? max_value ?? unit) ? 'Number' : 'Yes/No';
}

/** One row for each entry. */
export const checklistImport = defineImport<Values, { contract_id?: number }>(checklistTemplatesApi.import, {
  kind: 'Checklists',
  fields: {
    checklist: { label: 'Checklist', kind: 'text', required: true, aliases: ['Template', 'Checklist name'] },
    group: { label: 'Group', kind: 'code', aliases: ['Section'] },
    label: { label: 'Entry', kind: 'text', required: true, aliases: ['Question', 'Item', 'Task', 'Check'] },
    kind: { label: 'Kind', kind: 'choice', choices: entryKinds, aliases: ['Type', 'Answer type'] },
    required: { label: 'Required', kind: 'boolean', aliases: ['Mandatory'] },
    hint: { label: 'Guidance', kind: 'text', aliases: ['Notes'] },
    choices: { label: 'Choices', kind: 'code', aliases: ['Options'] },
    failing_choices: { label: 'Failing choices', kind: 'code', aliases: ['Fails on'] },
    min_value: { label: 'Lowest', kind: 'decimal', aliases: ['Min', 'Minimum'] },
    max_value: { label: 'Highest', kind: 'decimal', aliases: ['Max', 'Maximum'] },
    unit: { label: 'Unit', kind: 'code' },
  },
  rules: {
    checklist: field.text(),
    group: field.text(),
    min_value: field.signedMeasure,
    max_value: field.signedMeasure,
  },
  save: (ctx, run) =>
    eachRow(
      ctx,
      run,
      ({ checklist, group = DEFAULT_GROUP, label }) => [checklist, group, label],
      async (values) => {
        const { checklist = '', group = DEFAULT_GROUP, choices, failing_choices, kind, ...entry } = values;
        const checklist_group_id = await groupFor(ctx, run.params.contract_id, checklist, group);
        const before = await ctx.db
          .selectFrom('checklist_entries')
          .select('id')
          .where('checklist_group_id', '=', checklist_group_id)
          .where(isCalled('label', entry.label ?? ''))
          .executeTakeFirst();
        return checklistEntries.merge(ctx, before, {
          ...entry,
          checklist_group_id,
          kind: kind ?? (before ? undefined : likelyKind(values)),
          choices: choices === undefined ? undefined : splitList(choices),
          failing_choices: failing_choices === undefined ? undefined : splitList(failing_choices),
        });
      },
    ),
});
