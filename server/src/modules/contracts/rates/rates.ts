import { compareDecimals } from '@precinct/shared-api';
import { ratesApi } from '@precinct/shared-api/contracts';
import {
  type AttachmentOwner,
  type Context,
  defineResource,
  given,
  inContract,
  refuse,
  requireContract,
  requireReferences,
  type Route,
  route,
  saveRecord,
  staffLookup,
} from '../../../platform';
import { checkBrandAndModel } from '../equipment/structure/brands';
import { checkFaultType } from '../service-categories/fault-types';
import { requireSupplier } from '../suppliers/require-supplier';
import { adjustPrices } from './adjust-prices';
import { cloneRates } from './clone-rates';
import { pricesOf } from './dated-prices';
import { checkQuantities, rateImport } from './import-rates';
import { rateList } from './rate-list';
import { requireMode } from './recurring-modes';
import type { RateInput } from './tables';

async function checkRate(ctx: Context, input: RateInput): Promise<void> {
  checkQuantities(input);
  await requireReferences(ctx, input.contract_id, input, {
    sor_group_id: 'sor_groups',
    service_category_id: 'service_categories',
    contract_term_id: 'contract_terms',
    property_id: 'properties',
    fm_code_id: 'fm_codes',
    equipment_group_id: 'equipment_groups',
    checklist_template_id: 'checklist_templates',
    pre_condition_checklist_template_id: 'checklist_templates',
  });
  await checkFaultType(ctx, input);
  await checkBrandAndModel(ctx, input);
  await requireMode(ctx, input.sor_recurring_mode_id);
  if (input.default_supplier_id)
    await requireSupplier(ctx, input.contract_id, input.default_supplier_id, {
      field: 'default_supplier_id',
    });
  if (input.is_pre_condition_checklist_mandatory_complete && !input.pre_condition_checklist_template_id)
    refuse('Choose the pre-condition checklist that must be finished', 'pre_condition_checklist_template_id');
}

export const rates = defineResource(ratesApi, {
  table: 'sor_items',
  list: rateList,
  locate: inContract,
  async save(ctx, input, before) {
    await checkRate(ctx, input);
    const { effective_date, unit_price, ...details } = input;
    const rate = await saveRecord(
      ctx,
      'sor_items',
      { ...details, original_unit_price: details.original_unit_price ?? '0' },
      before,
    );
    const price = (await pricesOf(ctx, [rate])).startingOn(rate.id, effective_date);
    if (!price || compareDecimals(price.unit_price, unit_price) !== 0)
      await saveRecord(ctx, 'sor_versions', { sor_item_id: rate.id, effective_date, unit_price }, price);
    return rate;
  },
});

export const rateRoutes: Route[] = [
  ...rates.routes,
  ...rateImport.routes,
  route(ratesApi.clone, cloneRates, { writesInBulk: true }),
  route(ratesApi.adjustPrices, adjustPrices, { writesInBulk: true }),
  staffLookup(ratesApi.search, (db, { is_maintenance }) =>
    db
      .selectFrom('sor_items')
      .select(['id', 'name', 'sor_code as detail', 'contract_id', 'active'])
      .where(given('is_maintenance', is_maintenance)),
  ),
];

export const rateAttachments: AttachmentOwner = {
  table: 'sor_items',
  changePermission: 'sor:update',
  async find(ctx, id) {
    const { contract_id } = await rateList.one(ctx, { id });
    return { contract_id, time_zone: (await requireContract(ctx, contract_id)).time_zone };
  },
};
