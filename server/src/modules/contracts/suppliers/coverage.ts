import type { BulkResult, ParsedInputOf, Permission, Row } from '@precinct/shared-api';
import { type Copied, coverageApi, type SupplierContractHeading } from '@precinct/shared-api/contracts';
import { sql } from 'kysely';
import {
  anywhere,
  authorize,
  type Condition,
  type Context,
  defineList,
  deleteRecords,
  insertRecords,
  locationScope,
  lockRecord,
  refuse,
  type Route,
  route,
  scope,
} from '../../../platform';
import { equipmentRows } from '../equipment/equipment-list';
import { categoryOfType } from '../equipment/structure/types';
import { programmeRows } from '../programmes/programme-list';
import { LOCATION } from '../properties/location-columns';
import { coversCategory, coversLocation } from './covers';
import { requireSupplierContract } from './supplier-contract-list';

const staffScope = ({ actor }: Context, permission: Permission, table: string): Condition =>
  scope(actor, permission, { contract: `${table}.contract_id`, subtree: anywhere });

const categoryList = defineList(coverageApi.categories, (ctx, { supplier_contract_id }) =>
  ctx.db
    .selectFrom('supplier_categories as covered')
    .innerJoin('contracts', 'contracts.id', 'covered.contract_id')
    .innerJoin('service_categories as category', 'category.id', 'covered.service_category_id')
    .selectAll('covered')
    .select(['contracts.name as contract_name', 'category.path'])
    .where('supplier_contract_id', '=', supplier_contract_id)
    .where(staffScope(ctx, 'supplier_contract_service_category:read', 'covered')),
);

const propertyList = defineList(coverageApi.properties, (ctx, { supplier_contract_id }) =>
  ctx.db
    .selectFrom('supplier_properties as covered')
    .innerJoin('contracts', 'contracts.id', 'covered.contract_id')
    .innerJoin('properties', 'properties.id', 'covered.property_id')
    .selectAll('covered')
    .select([...LOCATION, 'properties.type', 'properties.postal_code'])
    .where('supplier_contract_id', '=', supplier_contract_id)
    .where(staffScope(ctx, 'supplier_contract_property:read', 'covered'))
    .where(locationScope(ctx.actor, 'supplier_contract_property:read')),
);

const equipmentList = defineList(coverageApi.equipment, (ctx, { supplier_contract_id }) =>
  equipmentRows(
    ctx.db,
    sql<boolean>`${staffScope(ctx, 'supplier_contract_equipment:read', 'equipment')}
      and ${locationScope(ctx.actor, 'supplier_contract_equipment:read')}
      and exists (
        select from supplier_contracts own
        where own.id = ${supplier_contract_id} and own.contract_id = equipment.contract_id
          and ${coversLocation(sql`properties.lft`)}
          and ${coversCategory(sql`(select tree_key from service_categories where id = ${categoryOfType(sql`type.tree_key`)})`)}
      )`,
  ),
);

const programmeList = defineList(coverageApi.programmes, (ctx, { supplier_contract_id }) =>
  programmeRows(
    ctx,
    sql<boolean>`programmes.supplier_contract_id = ${supplier_contract_id} and ${staffScope(ctx, 'supplier_contract_program:read', 'programmes')}`,
  ),
);

async function lockToChange(
  ctx: Context,
  id: number,
  permission: Permission,
): Promise<SupplierContractHeading> {
  const own = await requireSupplierContract(ctx, id);
  authorize(ctx.actor, permission, own);
  await lockRecord(ctx, 'supplier_contracts', { id });
  return own;
}

interface Kind {
  table: 'supplier_categories' | 'supplier_properties';
  column: 'service_category_id' | 'property_id';
  source: 'service_categories' | 'properties';
  module: 'supplier_contract_service_category' | 'supplier_contract_property';
}

const CATEGORIES: Kind = {
  table: 'supplier_categories',
  column: 'service_category_id',
  source: 'service_categories',
  module: 'supplier_contract_service_category',
};
const PROPERTIES: Kind = {
  table: 'supplier_properties',
  column: 'property_id',
  source: 'properties',
  module: 'supplier_contract_property',
};

async function cover(
  ctx: Context,
  { table, column, source, module }: Kind,
  supplier_contract_id: number,
  ids: number[],
): Promise<Copied> {
  const { contract_id } = await lockToChange(ctx, supplier_contract_id, `${module}:create`);
  const { rows } = await sql<{ id: number; isCovered: boolean }>`
    select id, id in (select ${sql.id(column)} from ${sql.table(table)} where supplier_contract_id = ${supplier_contract_id}) as "isCovered"
    from ${sql.table(source)} where contract_id = ${contract_id} and id = any(${ids})
  `.execute(ctx.db);
  if (rows.length < new Set(ids).size)
    refuse(`Choose among the client contract's ${source.replace('_', ' ')}`, `${column}s`);
  const missing = rows.filter(({ isCovered }) => !isCovered);
  await insertRecords(
    ctx,
    table,
    missing.map(({ id }) => ({ contract_id, supplier_contract_id, [column]: id }) as never),
  );
  return { added: missing.length, skipped: rows.length - missing.length };
}

async function uncover(
  ctx: Context,
  { table, module }: Kind,
  supplierContractId: number,
  rows: Row[],
): Promise<BulkResult> {
  await lockToChange(ctx, supplierContractId, `${module}:delete`);
  return deleteRecords(ctx, table, rows);
}

export const coverCategories = (
  ctx: Context,
  input: ParsedInputOf<typeof coverageApi.addCategories>,
): Promise<Copied> => cover(ctx, CATEGORIES, input.supplier_contract_id, input.service_category_ids);

export const coverProperties = (
  ctx: Context,
  input: ParsedInputOf<typeof coverageApi.addProperties>,
): Promise<Copied> => cover(ctx, PROPERTIES, input.supplier_contract_id, input.property_ids);

export const coverageRoutes: Route[] = [
  route(coverageApi.categories, categoryList.page),
  route(coverageApi.addCategories, coverCategories),
  route(coverageApi.removeCategories, (ctx, input) =>
    categoryList.bulk(ctx, input, {
      run: (rows) => uncover(ctx, CATEGORIES, input.supplier_contract_id, rows),
    }),
  ),
  route(coverageApi.properties, propertyList.page),
  route(coverageApi.addProperties, coverProperties),
  route(coverageApi.removeProperties, (ctx, input) =>
    propertyList.bulk(ctx, input, {
      run: (rows) => uncover(ctx, PROPERTIES, input.supplier_contract_id, rows),
    }),
  ),
  route(coverageApi.equipment, equipmentList.page),
  route(coverageApi.exportEquipment, equipmentList.export),
  route(coverageApi.programmes, programmeList.page),
];
