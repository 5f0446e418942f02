import { column } from '@precinct/shared-api';
import { customFieldsApi, equipmentRow } from '@precinct/shared-api/contracts';
import { sql } from 'kysely';
import {
  type Context,
  defineImport,
  defineList,
  defineResource,
  deleteRecords,
  eachRow,
  fold,
  isMaster,
  openTree,
  ownedRows,
  plainWords,
  refuse,
  type Route,
  saveRecord,
  splitList,
} from '../../../../platform';
import { checkFieldsFit } from './check-fields';
import { readKind } from './read-kind';
import { ownerOfType } from './types';

export function keyFor(label: string): string {
  const words = label.toLowerCase().match(/[\p{L}\p{N}]+/gu);
  return words?.join('_') ?? refuse('Use a letter or a digit in the name', 'label');
}

const BUILT_IN = Object.values(equipmentRow.shape).flatMap((schema) => column.infoOf(schema)?.label ?? []);

/** Lists, exports and imports tell a custom field from the other columns by its name alone. */
function checkName(label: string): void {
  const taken = BUILT_IN.find((name) => plainWords(name) === plainWords(label));
  if (taken) refuse(`Every asset has "${taken}" already. Choose another name`, 'label');
}

const fieldList = defineList(customFieldsApi.list, ({ db, actor }, params) =>
  db
    .selectFrom('equipment_fields')
    .innerJoin('equipment_groups as type', 'type.id', 'equipment_fields.equipment_group_id')
    .selectAll('equipment_fields')
    .select([isMaster('equipment_fields'), 'type.path as equipment_group'])
    .where(ownedRows(actor, customFieldsApi, 'equipment_fields', params))
    .$if(params.equipment_group_id !== undefined, (query) =>
      query.where(
        sql<boolean>`type.id = any(key_ids((select tree_key from equipment_groups where id = ${params.equipment_group_id})))`,
      ),
    ),
);

async function hasValues({ db }: Context, id: number): Promise<boolean> {
  const { rows } = await sql`
    select from equipment_fields field
    join equipment on equipment.contract_id = field.contract_id and jsonb_exists(custom_fields, field.key)
    join equipment_groups type on type.id = equipment.equipment_group_id
    where field.id = ${id} and field.equipment_group_id = any(key_ids(type.tree_key)) limit 1
  `.execute(db);
  return rows.length > 0;
}

export const customFields = defineResource(customFieldsApi, {
  table: 'equipment_fields',
  list: fieldList,
  locate: ownerOfType,
  async save(ctx, input, before, { contract_id }) {
    if (input.kind === 'Choice' && input.choices.length < 2) refuse('Give at least two choices', 'choices');
    if (before && before.kind !== input.kind && (await hasValues(ctx, before.id)))
      refuse('Assets have values in this field, so its kind cannot change', 'kind');
    if (input.label !== before?.label) checkName(input.label);
    const key = before?.key ?? keyFor(input.label);
    const twin = await ctx.db
      .selectFrom('equipment_fields')
      .select('label')
      .where('equipment_group_id', '=', input.equipment_group_id)
      .where('id', '<>', before?.id ?? 0)
      .where(sql<boolean>`(key = ${key} or lower(label) = lower(${input.label}))`)
      .executeTakeFirst();
    if (twin) refuse(`This type has the field ${twin.label} already`, 'label');
    const choices = input.kind === 'Choice' ? input.choices : [];
    const saved = await saveRecord(ctx, 'equipment_fields', { ...input, contract_id, key, choices }, before);
    await checkFieldsFit(ctx, contract_id, before ? undefined : 'label');
    return saved;
  },
  async remove(ctx, rows) {
    const result = await deleteRecords(ctx, 'equipment_fields', rows);
    for (const owner of new Set(rows.map(({ contract_id }) => contract_id))) await checkFieldsFit(ctx, owner);
    return result;
  },
});

interface FieldValues {
  equipment_group: string;
  label: string;
  kind: string;
  required: boolean;
  choices: string;
}

const fieldImport = defineImport<FieldValues, { contract_id?: number }>(customFieldsApi.import, {
  kind: 'Equipment fields',
  fields: {
    equipment_group: {
      label: 'Equipment type',
      kind: 'code',
      required: true,
      aliases: ['Defined on', 'Path', 'Structure', 'Type'],
    },
    label: { label: 'Field', kind: 'text', required: true, aliases: ['Label', 'Name', 'Field name'] },
    // "Type" means the kind only in a file that has another column for the equipment type.
    kind: {
      label: 'Kind',
      kind: 'code',
      aliases: ['Field type', 'Data type', 'Type'],
    },
    required: { label: 'Required', kind: 'boolean', aliases: ['Mandatory'] },
    choices: { label: 'Choices', kind: 'code', aliases: ['Options'] },
  },
  async save(ctx, run) {
    const tree = await openTree(ctx, 'equipment_groups', run.params.contract_id ?? null);
    return eachRow(
      ctx,
      run,
      ({ equipment_group, label }) => [equipment_group, label],
      async ({ equipment_group = '', choices, kind, ...values }) => {
        const type =
          tree.find(equipment_group, 'equipment_group') ??
          refuse(`There is no equipment type "${equipment_group}"`, 'equipment_group');
        const own = await ctx.db
          .selectFrom('equipment_fields')
          .select(['id', 'label'])
          .where('equipment_group_id', '=', type.id)
          .execute();
        const before = own.find(({ label }) => fold(label) === fold(values.label ?? ''));
        return customFields.merge(ctx, before, {
          ...values,
          equipment_group_id: type.id,
          kind: kind ? readKind(kind) : before ? undefined : choices ? 'Choice' : 'Text',
          choices: choices === undefined ? undefined : splitList(choices),
        });
      },
    );
  },
});

export const customFieldRoutes: Route[] = [...customFields.routes, ...fieldImport.routes];
