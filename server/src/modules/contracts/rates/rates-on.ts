import type { RateOption } from '@precinct/shared-api/contracts';
import { type SelectQueryBuilder, sql } from 'kysely';
import type { SystemContext } from '../../../platform';
import { coversCategory, runsOn } from '../suppliers/covers';

export type Rate = RateOption & { fm_code_id: number | null };

export interface RateKey {
  contract_id: number;
  supplier_id: number;
  date: string;
  /** What is known of the order so far. Each leaves out the rates that are limited to something else. */
  property_id?: number;
  order_type?: string;
  supplier_contract_id?: number | null;
}

/** The rates that a supplier can be given, each at its own price in force on the date, or else at the client's. */
export function ratesOn(
  { db }: SystemContext,
  key: RateKey,
): SelectQueryBuilder<{ rates: Rate }, 'rates', Rate> {
  const date = sql`${key.date}::text::date`;
  const theirs = sql`from supplier_contracts own where own.contract_id = ${key.contract_id} and own.supplier_id = ${key.supplier_id}`;
  const running = sql`${theirs} and ${runsOn(key.date)} and own.id = coalesce(${key.supplier_contract_id ?? null}::int, own.id)`;
  const inForce = sql`sor_item_id = item.id and effective_date <= ${date} order by effective_date desc, id desc limit 1`;
  const clients = sql`(select unit_price from sor_versions where ${inForce})`;
  const suppliers = sql`(select unit_price from supplier_prices where supplier_contract_id in (select own.id ${running}) and ${inForce})`;

  const priced = db
    .selectFrom('sor_items as item')
    .innerJoin('service_categories as category', 'category.id', 'item.service_category_id')
    .select(['item.id', 'item.name', 'unit_of_measurement', 'min_qty', 'max_qty', 'fm_code_id'])
    .select([
      sql<string | null>`sor_code`.as('detail'),
      sql<string>`coalesce(${suppliers}, ${clients})`.as('unit_price'),
    ])
    .where('item.contract_id', '=', key.contract_id)
    .where('item.active', '=', true)
    .where(sql<boolean>`${clients} is not null`)
    .where(sql<boolean>`coalesce(default_supplier_id = ${key.supplier_id}, true)`)
    .where(sql<boolean>`coalesce(work_type = ${key.order_type ?? null}::text, true)`)
    .where(
      sql<boolean>`coalesce((select ${date} between start_date and end_date from contract_terms where id = contract_term_id), true)`,
    )
    .where(
      sql<boolean>`coalesce((select item.property_id = any(key_ids(lft)) from properties where id = ${key.property_id ?? 0}), true)`,
    )
    .where(
      sql<boolean>`(not exists (select ${theirs}) or exists (select ${running} and ${coversCategory(sql`category.tree_key`)}))`,
    );
  return db.selectFrom(priced.as('rates')).selectAll();
}
