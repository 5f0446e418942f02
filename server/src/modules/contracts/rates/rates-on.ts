import type { RateOption } from '@precinct/shared-api/contracts';
import { type SelectQueryBuilder, sql } from 'kysely';
import type { Context } from '../../../platform';

export type Rate = RateOption;

interface RateKey {
  contract_id: number;
  supplier_id: number;
  date: string;
}

/** The rates that a supplier can be given, each at the price in force on the date. */
export function ratesOn({ db }: Context, key: RateKey): SelectQueryBuilder<{ rates: Rate }, 'rates', Rate> {
  const priced = db
    .selectFrom('sor_items as item')
    .innerJoin('sor_versions as price', 'price.sor_item_id', 'item.id')
    .distinctOn('item.id')
    .select(['item.id', 'name', 'unit_of_measurement', 'min_qty', 'max_qty', 'unit_price'])
    .select(sql<string | null>`sor_code`.as('detail'))
    .where('contract_id', '=', key.contract_id)
    .where('active', '=', true)
    .where((where) =>
      where('default_supplier_id', 'is', null).or('default_supplier_id', '=', key.supplier_id),
    )
    .where('effective_date', '<=', key.date)
    .orderBy('item.id')
    .orderBy('effective_date', 'desc');
  return db.selectFrom(priced.as('rates')).selectAll();
}
