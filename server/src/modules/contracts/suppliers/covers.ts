import { type RawBuilder, sql } from 'kysely';

type Sql = RawBuilder<unknown>;

// Each is a condition on a supplier contract with the alias `own`.

function covers(table: string, column: string, key: Sql): RawBuilder<boolean> {
  const rows = sql`select from ${sql.table(table)} covered where covered.supplier_contract_id = own.id`;
  return sql<boolean>`(not exists (${rows}) or exists (${rows} and ${sql.id('covered', column)} = any(key_ids(${key}))))`;
}

export const coversCategory = (treeKey: Sql): RawBuilder<boolean> =>
  covers('supplier_categories', 'service_category_id', treeKey);
export const coversLocation = (lft: Sql): RawBuilder<boolean> =>
  covers('supplier_properties', 'property_id', lft);

export function runsOn(date: string): RawBuilder<boolean> {
  return sql<boolean>`(own.status = 'Active' and exists (
    select from supplier_terms where supplier_contract_id = own.id and ${date}::text::date between start_date and end_date
  ))`;
}

/** The supplier has no contract here and so can be given anything, or has an Active one that meets the condition. */
export function supplierCovers(
  contractId: number,
  supplierId: number,
  condition: RawBuilder<boolean>,
): RawBuilder<boolean> {
  const theirs = sql`select from supplier_contracts own where own.contract_id = ${contractId} and own.supplier_id = ${supplierId}`;
  return sql<boolean>`(not exists (${theirs}) or exists (${theirs} and own.status = 'Active' and ${condition}))`;
}
