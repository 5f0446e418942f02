import type { ParsedInputOf } from '@precinct/shared-api';
import { requestorCompaniesApi, requestorTypesApi } from '@precinct/shared-api/cases';
import type { Copied } from '@precinct/shared-api/contracts';
import {
  authorizeChange,
  type Context,
  defineList,
  defineResource,
  fold,
  inContract,
  insertRecord,
  isMaster,
  ownedRows,
  readable,
  requireReferences,
  type Route,
  route,
  saveRecord,
  staffLookup,
} from '../../../platform';

const typeList = defineList(requestorTypesApi.list, ({ db, actor }, params) =>
  db
    .selectFrom('requestor_types')
    .selectAll()
    .select(isMaster('requestor_types'))
    .where(ownedRows(actor, requestorTypesApi, 'requestor_types', params)),
);

export const requestorTypes = defineResource(requestorTypesApi, {
  table: 'requestor_types',
  locate: inContract,
  list: typeList,
});

export const requestorCompanies = defineResource(requestorCompaniesApi, {
  table: 'requestor_companies',
  locate: inContract,
  list: defineList(requestorCompaniesApi.list, ({ db, actor }, params) =>
    db
      .selectFrom('requestor_companies')
      .innerJoin('contracts', 'contracts.id', 'requestor_companies.contract_id')
      .leftJoin('requestor_types as type', 'type.id', 'requestor_companies.requestor_type_id')
      .selectAll('requestor_companies')
      .select(['contracts.name as contract_name', 'type.name as requestor_type'])
      .where(readable(actor, requestorCompaniesApi, 'requestor_companies', params)),
  ),
  async save(ctx, input, before) {
    await requireReferences(ctx, input.contract_id, input, { requestor_type_id: 'requestor_types' });
    return saveRecord(ctx, 'requestor_companies', input, before);
  },
});

export async function cloneRequestorTypes(
  ctx: Context,
  { contract_id, ids }: ParsedInputOf<typeof requestorTypesApi.clone>,
): Promise<Copied> {
  authorizeChange(ctx.actor, requestorTypesApi, 'create', await inContract(ctx, { contract_id }));
  const originals = ids
    ? await typeList.selected(ctx, { ids }, ids.length)
    : (await typeList.page(ctx, { is_master: true, limit: -1 })).items.filter(({ active }) => active);
  const taken = new Set(
    (await typeList.page(ctx, { contract_id, limit: -1 })).items.map(({ name }) => fold(name)),
  );
  let added = 0;
  for (const { name, description, active } of originals) {
    if (taken.has(fold(name))) continue;
    taken.add(fold(name));
    await insertRecord(ctx, 'requestor_types', { contract_id, name, description, active });
    added += 1;
  }
  return { added, skipped: originals.length - added };
}

export const requestorRoutes: Route[] = [
  ...requestorTypes.routes,
  ...requestorCompanies.routes,
  route(requestorTypesApi.clone, cloneRequestorTypes),
  staffLookup(requestorTypesApi.search, (db) =>
    db.selectFrom('requestor_types').select(['id', 'name', 'description as detail', 'contract_id', 'active']),
  ),
  staffLookup(requestorCompaniesApi.search, (db) =>
    db.selectFrom('requestor_companies').select(['id', 'name', 'email_domain as detail', 'contract_id']),
  ),
];
