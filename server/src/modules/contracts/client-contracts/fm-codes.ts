import { type FmCode, fmCodesApi } from '@precinct/shared-api/contracts';
import { sql } from 'kysely';
import {
  defineImport,
  defineList,
  defineResource,
  eachRow,
  finderOf,
  inContract,
  readable,
  type Route,
  staffLookup,
} from '../../../platform';

export const fmCodes = defineResource(fmCodesApi, {
  table: 'fm_codes',
  locate: inContract,
  list: defineList(fmCodesApi.list, ({ db, actor }, params) =>
    db
      .selectFrom('fm_codes')
      .innerJoin('contracts', 'contracts.id', 'fm_codes.contract_id')
      .selectAll('fm_codes')
      .select('contracts.name as contract_name')
      .select(sql<number>`(select count(*) from sor_items where fm_code_id = fm_codes.id)`.as('rate_count'))
      .where(readable(actor, fmCodesApi, 'fm_codes', params)),
  ),
});

const fmCodeImport = defineImport<
  Pick<FmCode, 'fm_code' | 'description' | 'active'>,
  { contract_id: number }
>(fmCodesApi.import, {
  kind: 'FM codes',
  fields: {
    fm_code: { label: 'FM code', kind: 'code', required: true, aliases: ['Code', 'Cost code'] },
    description: { label: 'Description', kind: 'text', aliases: ['Name'] },
    active: { label: 'Active', kind: 'boolean' },
  },
  async save(ctx, run) {
    const { contract_id } = run.params;
    const stored = await ctx.db
      .selectFrom('fm_codes')
      .selectAll()
      .where('contract_id', '=', contract_id)
      .execute();
    const { find } = finderOf(stored, 'FM code', ({ fm_code }) => [fm_code]);
    return eachRow(
      ctx,
      run,
      ({ fm_code }) => [fm_code],
      (values) => fmCodes.merge(ctx, find(values.fm_code), { ...values, contract_id }),
    );
  },
});

export const fmCodeRoutes: Route[] = [
  ...fmCodes.routes,
  ...fmCodeImport.routes,
  staffLookup(fmCodesApi.search, (db) =>
    db
      .selectFrom('fm_codes')
      .select(['id', 'fm_code as name', 'description as detail', 'contract_id', 'active']),
  ),
];
