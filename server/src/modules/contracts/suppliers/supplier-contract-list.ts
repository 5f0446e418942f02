import type { Permission } from '@precinct/shared-api';
import {
  type SupplierContract,
  type SupplierContractHeading,
  type SupplierContractRow,
  supplierContractsApi,
} from '@precinct/shared-api/contracts';
import { type Expression, sql } from 'kysely';
import {
  anywhere,
  type Condition,
  type Context,
  type Db,
  defineList,
  notFound,
  readable,
  scope,
} from '../../../platform';

function supplierContracts(db: Db, inScope: Condition): Expression<SupplierContractRow> {
  const terms = sql`from supplier_terms where supplier_contract_id = own.id`;
  return db
    .selectFrom('supplier_contracts as own')
    .innerJoin('contracts', 'contracts.id', 'own.contract_id')
    .innerJoin('organizations as supplier', 'supplier.id', 'own.supplier_id')
    .selectAll('own')
    .select(['contracts.name as contract_name', 'contracts.time_zone', 'supplier.name as supplier_name'])
    .select([
      sql<string>`(select min(start_date) ${terms})`.as('start_date'),
      sql<string>`(select max(end_date) ${terms})`.as('end_date'),
    ])
    .select(
      sql<string>`(select coalesce(sum(total), 0.00) from orders where supplier_contract_id = own.id and order_status <> 'Cancelled')`.as(
        'ordered_total',
      ),
    )
    .where(inScope);
}

const inScope = ({ db, actor }: Context, params: { contract_id?: number }): Expression<SupplierContractRow> =>
  supplierContracts(db, readable(actor, supplierContractsApi, 'own', params));

export const supplierContractList = defineList(supplierContractsApi.list, inScope);
export const relatedSuppliers = defineList(supplierContractsApi.ofClientContract, inScope);

/** The supplier contract, if the actor is staff and holds the permission on its client contract. */
export async function requireSupplierContract(
  { db, actor }: Context,
  id: number,
  permission: Permission | 'any-duty' = 'any-duty',
): Promise<SupplierContractHeading> {
  const source = supplierContracts(
    db,
    scope(actor, permission, { contract: 'own.contract_id', subtree: anywhere }),
  );
  const { rows } = await sql<SupplierContractRow>`
    select id, code, name, status, contract_id, contract_name, supplier_id, supplier_name, vendor_linking_id, time_zone
    from ${source} as found where id = ${id}
  `.execute(db);
  return rows[0] ?? notFound('supplier contract');
}

export async function supplierContractDetail(
  { db }: Context,
  row: SupplierContractRow,
): Promise<SupplierContract> {
  const count = (table: string): Expression<number> =>
    sql<number>`(select count(*) from ${sql.table(table)} where supplier_contract_id = ${row.id})`;
  const { rows } = await sql<SupplierContract['counts']>`
    select ${count('supplier_categories')} as service_categories, ${count('supplier_properties')} as properties,
      ${count('programmes')} as programmes,
      (select count(distinct sor_item_id) from supplier_prices where supplier_contract_id = ${row.id}) as prices,
      (select count(distinct user_id) from user_duties join users on users.id = user_id
        where contract_id = ${row.contract_id} and organization_id = ${row.supplier_id}) as staff
  `.execute(db);
  const terms = await db
    .selectFrom('supplier_terms')
    .selectAll()
    .where('supplier_contract_id', '=', row.id)
    .orderBy('start_date', 'desc')
    .execute();
  const shared = await db
    .selectFrom('supplier_terms as own')
    .innerJoin('contract_terms as client', (join) => join.on('client.contract_id', '=', row.contract_id))
    .select('own.id')
    .where('own.supplier_contract_id', '=', row.id)
    .whereRef('own.start_date', '<=', 'client.end_date')
    .whereRef('own.end_date', '>=', 'client.start_date')
    .executeTakeFirst();
  return {
    ...row,
    contract_terms: terms,
    overlaps_client_terms: shared !== undefined,
    counts: rows[0] as SupplierContract['counts'],
  };
}
