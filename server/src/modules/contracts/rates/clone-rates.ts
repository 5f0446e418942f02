import type { BulkResult, ParsedInputOf } from '@precinct/shared-api';
import { rateDetails, ratesApi } from '@precinct/shared-api/contracts';
import {
  authorizeChange,
  type Context,
  finderOf,
  fold,
  holds,
  inContract,
  insertRecords,
  openTree,
  requireReferences,
  splitPath,
} from '../../../platform';
import { rateList } from './rate-list';

/** What a rate refers to within its own contract, and so cannot take to another. */
const LEFT_BEHIND = {
  contract_term_id: null,
  default_supplier_id: null,
  property_id: null,
  fault_type_id: null,
  equipment_group_id: null,
  type_brand_id: null,
  model_id: null,
  checklist_template_id: null,
  pre_condition_checklist_template_id: null,
  is_pre_condition_checklist_mandatory_complete: false,
};

export async function cloneRates(
  ctx: Context,
  input: ParsedInputOf<typeof ratesApi.clone>,
): Promise<BulkResult> {
  const { to_contract_id: contract_id, to_group_id, code_suffix = '', effective_date } = input;
  authorizeChange(ctx.actor, ratesApi, 'create', await inContract(ctx, { contract_id }));
  await requireReferences(ctx, contract_id, input, { to_group_id: 'sor_groups' });
  const groups = await openTree(ctx, 'sor_groups', contract_id);
  const categories = await openTree(ctx, 'service_categories', contract_id);
  const mayAddCategories = holds(ctx.actor, 'service_category:create', { contract_id });
  const present = await ctx.db
    .selectFrom('sor_items')
    .select('sor_code')
    .where('contract_id', '=', contract_id)
    .execute();
  const codes = new Set(present.map(({ sor_code }) => fold(sor_code)));
  const fmCodes = finderOf(
    await ctx.db.selectFrom('fm_codes').selectAll().where('contract_id', '=', contract_id).execute(),
    'FM code',
    ({ fm_code }) => [fm_code],
  );

  return rateList.bulk(ctx, input, {
    whyNot({ sor_code, service_category }) {
      const code = sor_code + code_suffix;
      if (!rateDetails.shape.sor_code.safeParse(code).success) return 'With the suffix, the code is too long';
      if (!mayAddCategories && !categories.at(splitPath(service_category)))
        return `The contract has no category ${service_category}`;
      if (codes.has(fold(code))) return 'A rate with this code already exists. Give a suffix';
      codes.add(fold(code));
    },
    async run(rates) {
      const copies = [];
      for (const rate of rates) {
        const { effective_date: _date, unit_price: _price, ...details } = rateDetails.parse(rate);
        copies.push({
          ...details,
          ...(rate.contract_id !== contract_id && LEFT_BEHIND),
          contract_id,
          original_unit_price: rate.original_unit_price,
          sor_code: rate.sor_code + code_suffix,
          sor_group_id: to_group_id ?? (await groups.ensure(splitPath(rate.sor_group))).id,
          service_category_id: (await categories.ensure(splitPath(rate.service_category))).id,
          fm_code_id: fmCodes.find(rate.fm_code ?? undefined)?.id ?? null,
        });
      }
      const created = await insertRecords(ctx, 'sor_items', copies);
      await insertRecords(
        ctx,
        'sor_versions',
        created.map(({ id }, at) => ({
          sor_item_id: id,
          effective_date,
          unit_price: rates[at]?.unit_price ?? '',
        })),
      );
      return { total: created.length, skipped: [] };
    },
  });
}
