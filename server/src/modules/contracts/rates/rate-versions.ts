import { type RateVersion, rateVersionsApi } from '@precinct/shared-api/contracts';
import { sql } from 'kysely';
import {
  authorize,
  defineImport,
  defineList,
  defineResource,
  deleteRecords,
  finderOf,
  given,
  mergeRows,
  readable,
  refuse,
  type Route,
  saveRecord,
} from '../../../platform';
import { versionStatus } from '../dated-versions';
import { pricesOf } from './dated-prices';
import { rateList } from './rate-list';

export const rateVersions = defineResource(rateVersionsApi, {
  table: 'sor_versions',
  locate: (ctx, input) => rateList.one(ctx, { id: input.sor_item_id }),
  list: defineList(rateVersionsApi.list, (ctx, params) =>
    ctx.db
      .selectFrom('sor_versions')
      .innerJoin('sor_items', 'sor_items.id', 'sor_versions.sor_item_id')
      .innerJoin('contracts', 'contracts.id', 'sor_items.contract_id')
      .selectAll('sor_versions')
      .select(['sor_items.contract_id', 'contracts.name as contract_name', 'sor_code', 'sor_items.name'])
      .select(versionStatus(ctx, 'sor_versions', ['sor_item_id']).as('status'))
      .select(
        sql<string | null>`(
          select min(effective_date) - 1 from sor_versions later
          where later.sor_item_id = sor_items.id and later.effective_date > sor_versions.effective_date
        )`.as('end_date'),
      )
      .where(readable(ctx.actor, rateVersionsApi, 'sor_items', params))
      .where(given('sor_item_id', params.sor_item_id)),
  ),
  save: (ctx, input, before) => saveRecord(ctx, 'sor_versions', input, before),
  async remove(ctx, versions) {
    const rateIds = versions.map(({ sor_item_id }) => sor_item_id);
    await sql`select from sor_items where id = any(${rateIds}) order by id for no key update`.execute(ctx.db);
    const result = await deleteRecords(ctx, 'sor_versions', versions);
    const unpriced = await ctx.db
      .selectFrom('sor_items')
      .select('sor_code')
      .where(
        sql<boolean>`id = any(${rateIds}) and not exists (select from sor_versions where sor_item_id = sor_items.id)`,
      )
      .executeTakeFirst();
    return unpriced
      ? refuse(`${unpriced.sor_code} would be left without a price. Delete the rate instead`)
      : result;
  },
});

const versionImport = defineImport<
  Pick<RateVersion, 'sor_code' | 'unit_price' | 'effective_date'>,
  { contract_id: number }
>(rateVersionsApi.import, {
  kind: 'Prices',
  fields: {
    sor_code: { label: 'Code', kind: 'code', required: true, aliases: ['Item code', 'Rate code'] },
    effective_date: {
      label: 'Effective',
      kind: 'date',
      required: true,
      aliases: ['Effective from', 'Valid from', 'From', 'Date'],
    },
    unit_price: {
      label: 'Unit price',
      kind: 'money',
      required: true,
      aliases: ['Price', 'New price', 'Rate'],
    },
  },
  rules: rateVersionsApi.create.input.shape,
  async save(ctx, run) {
    authorize(ctx.actor, 'sor:update', run.params);
    const stored = await ctx.db
      .selectFrom('sor_items')
      .select(['id', 'sor_code'])
      .where('contract_id', '=', run.params.contract_id)
      .execute();
    const rates = finderOf(stored, 'rate with the code', ({ sor_code }) => [sor_code]);
    const versions = await pricesOf(ctx, stored);
    const { counts } = await mergeRows(ctx, run, 'sor_versions', {
      keyOf: ({ sor_code, effective_date }) => [sor_code, effective_date],
      plan({ sor_code = '', effective_date = '', unit_price = '' }) {
        const values = { sor_item_id: rates.require(sor_code, 'sor_code').id, effective_date, unit_price };
        const before = versions.startingOn(values.sor_item_id, effective_date);
        return before ? { before, values } : { values };
      },
    });
    return counts;
  },
});

export const rateVersionRoutes: Route[] = [...rateVersions.routes, ...versionImport.routes];
