import { compareDecimals } from '@precinct/shared-api';
import { damageRatesApi } from '@precinct/shared-api/finance';
import { defineList, defineResource, fold, given, readable, refuse, saveRecord } from '../../../platform';
import { requireSupplierContract } from '../../contracts';

export const damageRates = defineResource(damageRatesApi, {
  table: 'damage_rates',
  locate: (ctx, { supplier_contract_id }) => requireSupplierContract(ctx, supplier_contract_id),
  list: defineList(damageRatesApi.list, ({ db, actor }, params) =>
    db
      .selectFrom('damage_rates')
      .innerJoin('contracts', 'contracts.id', 'damage_rates.contract_id')
      .selectAll('damage_rates')
      .select('contracts.name as contract_name')
      .where(readable(actor, damageRatesApi, 'damage_rates', params))
      .where(given('supplier_contract_id', params.supplier_contract_id)),
  ),
  async save(ctx, input, before, { contract_id }) {
    if (input.max_amount && compareDecimals(input.max_amount, input.rate) < 0)
      refuse('The limit cannot be below the rate', 'max_amount');
    const slas = await ctx.db
      .selectFrom('slas')
      .select('priority_name')
      .distinct()
      .where('contract_id', '=', contract_id)
      .orderBy('priority_name')
      .execute();
    const names = slas.map(({ priority_name }) => priority_name);
    const priority =
      input.priority &&
      (names.find((name) => fold(name) === fold(input.priority ?? '')) ??
        refuse(
          names.length > 0 ? `Choose one of: ${names.join(', ')}` : 'This contract has no SLAs yet',
          'priority',
        ));
    const created_at = before?.created_at ?? ctx.now.toISOString();
    return saveRecord(ctx, 'damage_rates', { ...input, priority, contract_id, created_at }, before);
  },
});
