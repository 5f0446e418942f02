import { column, type ParsedInputOf } from '@precinct/shared-api';
import {
  type CaseField,
  caseFieldsApi,
  caseLookups,
  caseRow,
  caseSettingsApi,
} from '@precinct/shared-api/cases';
import { sql } from 'kysely';
import {
  authorizeChange,
  type Context,
  defineImport,
  deleteOrRefuse,
  eachRow,
  fold,
  inContract,
  lockRecord,
  notFound,
  plainWords,
  readable,
  refuse,
  requireContract,
  type Route,
  route,
  saveRecord,
  splitList,
  type Stored,
  type SystemContext,
} from '../../../platform';
import { keyFor, readKind } from '../../contracts';

const BUILT_IN = Object.values(caseRow.shape).flatMap((schema) => column.infoOf(schema)?.label ?? []);

export function fieldsOf({ db }: SystemContext, contractId: number): Promise<Stored<'case_fields'>[]> {
  return db
    .selectFrom('case_fields')
    .selectAll()
    .where('contract_id', '=', contractId)
    .orderBy('id')
    .execute();
}

async function isInUse({ db }: SystemContext, { contract_id, key }: Stored<'case_fields'>): Promise<boolean> {
  const used = db
    .selectFrom('cases')
    .select('id')
    .where('contract_id', '=', contract_id)
    .where(sql<boolean>`jsonb_exists(custom_fields, ${key})`);
  return (await used.limit(1).executeTakeFirst()) !== undefined;
}

export async function saveCaseField(
  ctx: Context,
  { id, version, ...input }: ParsedInputOf<typeof caseFieldsApi.save>,
): Promise<CaseField> {
  authorizeChange(ctx.actor, caseSettingsApi, 'update', await inContract(ctx, input));
  const before = id
    ? ((await fieldsOf(ctx, input.contract_id)).find((one) => one.id === id) ?? notFound('custom field'))
    : undefined;
  if (before) await lockRecord(ctx, 'case_fields', { id: before.id, version: version ?? undefined });
  if (input.kind === 'Choice' && input.choices.length < 2) refuse('Give at least two choices', 'choices');
  if (before && before.kind !== input.kind && (await isInUse(ctx, before)))
    refuse('Cases have values in this field, so its kind cannot change', 'kind');
  const taken = BUILT_IN.find((name) => plainWords(name) === plainWords(input.label));
  if (taken) refuse(`Every case has "${taken}" already. Choose another name`, 'label');
  const choices = input.kind === 'Choice' ? input.choices : [];
  return saveRecord(
    ctx,
    'case_fields',
    { ...input, choices, key: before?.key ?? keyFor(input.label) },
    before,
  );
}

interface FieldValues {
  label: string;
  kind: string;
  required: boolean;
  choices: string;
}

const fieldImport = defineImport<FieldValues, { contract_id: number }>(caseFieldsApi.import, {
  kind: 'Case fields',
  fields: {
    label: { label: 'Field', kind: 'text', required: true, aliases: ['Label', 'Name', 'Field name'] },
    kind: { label: 'Kind', kind: 'code', aliases: ['Field type', 'Data type', 'Type'] },
    required: { label: 'Required', kind: 'boolean', aliases: ['Mandatory'] },
    choices: { label: 'Choices', kind: 'code', aliases: ['Options'] },
  },
  save: (ctx, run) =>
    eachRow(
      ctx,
      run,
      ({ label }) => [label],
      async ({ label = '', kind, required, choices }) => {
        const before = (await fieldsOf(ctx, run.params.contract_id)).find(
          (one) => fold(one.label) === fold(label),
        );
        const { data, error } = caseFieldsApi.save.input.safeParse({
          ...before,
          ...run.params,
          label: before?.label ?? label,
          required: required ?? before?.required,
          kind: kind ? readKind(kind) : (before?.kind ?? (choices ? 'Choice' : 'Text')),
          choices: choices === undefined ? before?.choices : splitList(choices),
        });
        const saved = await saveCaseField(
          ctx,
          data ?? refuse(error.issues[0]?.message ?? '', String(error.issues[0]?.path[0])),
        );
        return before ? (saved.version === before.version ? 'unchanged' : 'updated') : 'created';
      },
    ),
});

export const caseFieldRoutes: Route[] = [
  ...fieldImport.routes,
  route(caseLookups.fields, async (ctx, { contract_id }) => {
    await requireContract(ctx, contract_id);
    const items = await fieldsOf(ctx, contract_id);
    return { items, total: items.length };
  }),
  route(caseFieldsApi.save, saveCaseField),
  route(caseFieldsApi.delete, async (ctx, { id }) => {
    const inScope = readable(ctx.actor, caseSettingsApi, 'case_fields', {});
    const stored =
      (await ctx.db
        .selectFrom('case_fields')
        .selectAll()
        .where('id', '=', id)
        .where(inScope)
        .executeTakeFirst()) ?? notFound('custom field');
    authorizeChange(ctx.actor, caseSettingsApi, 'delete', stored);
    if (await isInUse(ctx, stored)) refuse('Cases have values in this field, so it cannot be deleted');
    await deleteOrRefuse(ctx, 'case_fields', [stored], 'The field');
    return { id };
  }),
];
