import { supplierPricesApi } from '@precinct/shared-api/contracts';
import { sql } from 'kysely';
import {
  anywhere,
  type Condition,
  type Context,
  defineList,
  given,
  inBranch,
  scope,
  todayIn,
} from '../../../platform';
import { versionStatus } from '../dated-versions';
import { clientPrice } from '../rates/rate-list';
import { coversCategory } from './covers';

const inScope = ({ actor }: Context): Condition =>
  scope(actor, 'supplier_contract_sor:read', { contract: 'contracts.id', subtree: anywhere });

/** The client's rates that the supplier can be given: those of its categories that are not kept for another supplier. */
export const supplierRateList = defineList(
  supplierPricesApi.rates,
  (ctx, { supplier_contract_id, group_id }) => {
    const prices = sql`from supplier_prices where supplier_contract_id = own.id and sor_item_id = sor_items.id`;
    const current = sql`${prices} and effective_date <= ${todayIn(ctx)} order by effective_date desc limit 1`;
    const next = sql`${prices} and effective_date > ${todayIn(ctx)} order by effective_date limit 1`;
    return ctx.db
      .selectFrom('sor_items')
      .innerJoin('contracts', 'contracts.id', 'sor_items.contract_id')
      .innerJoin('supplier_contracts as own', 'own.contract_id', 'sor_items.contract_id')
      .innerJoin('sor_groups', 'sor_groups.id', 'sor_items.sor_group_id')
      .innerJoin('service_categories as category', 'category.id', 'sor_items.service_category_id')
      .select(['sor_items.id', 'sor_items.contract_id', 'sor_code', 'sor_items.name', 'unit_of_measurement'])
      .select([
        'sor_groups.path as sor_group',
        'category.path as service_category',
        clientPrice(ctx, 'unit_price').as('client_price'),
      ])
      .select([
        sql<string | null>`(select unit_price ${current})`.as('supplier_price'),
        sql<string | null>`(select supplier_code ${current})`.as('supplier_code'),
        sql<string | null>`(select effective_date ${current})`.as('effective_date'),
        sql<string | null>`(select unit_price ${next})`.as('next_unit_price'),
        sql<string | null>`(select effective_date ${next})`.as('next_effective_date'),
      ])
      .where('own.id', '=', supplier_contract_id)
      .where(
        sql<boolean>`(exists (select ${prices}) or (
      sor_items.active and coalesce(default_supplier_id = own.supplier_id, true) and ${coversCategory(sql`category.tree_key`)}
    ))`,
      )
      .where(inBranch('sor_groups.tree_key', group_id))
      .where(inScope(ctx));
  },
);

export const supplierPriceList = defineList(
  supplierPricesApi.list,
  (ctx, { supplier_contract_id, sor_item_id }) =>
    ctx.db
      .selectFrom('supplier_prices')
      .innerJoin('contracts', 'contracts.id', 'supplier_prices.contract_id')
      .selectAll('supplier_prices')
      .select(versionStatus(ctx, 'supplier_prices', ['supplier_contract_id', 'sor_item_id']).as('status'))
      .where('supplier_contract_id', '=', supplier_contract_id)
      .where(given('sor_item_id', sor_item_id))
      .where(inScope(ctx)),
);
