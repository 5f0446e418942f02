import { equipmentApi } from '@precinct/shared-api/contracts';
import { sql } from 'kysely';
import {
  changesTo,
  defineResource,
  logActivities,
  refuse,
  requireLocation,
  saveRecord,
  withinLocation,
} from '../../../platform';
import { assetsChanged } from '../events';
import { checkedValues, contractFields, fieldsOfType } from './custom-values';
import { equipmentDetail } from './equipment-detail';
import { equipmentList } from './equipment-list';
import { eventsFor } from './history';
import { setServedLocations } from './served-locations';
import { checkBrandAndModel } from './structure/brands';

export function checkWarranty(asset: {
  installation_date?: string | null;
  warranty_end?: string | null;
}): void {
  if (asset.installation_date && asset.warranty_end && asset.warranty_end < asset.installation_date)
    refuse('The warranty cannot end before the asset was installed', 'warranty_end');
}

export const assets = defineResource(equipmentApi, {
  table: 'equipment',
  list: equipmentList,
  detail: equipmentDetail,
  locate: withinLocation,
  async save(ctx, { location_maps, ...input }, before) {
    const { contract_id, property_id } = input;
    // Keeps the fields as they are read here until this is saved.
    await sql`select pg_advisory_xact_lock_shared(hashtext('tree equipment_groups'), ${contract_id})`.execute(
      ctx.db,
    );
    const type = await ctx.db
      .selectFrom('equipment_groups')
      .select('tree_key')
      .where('id', '=', input.equipment_group_id)
      .where('contract_id', '=', contract_id)
      .executeTakeFirst();
    if (!type) refuse("Choose one of this contract's equipment types", 'equipment_group_id');
    await checkBrandAndModel(ctx, input);
    checkWarranty(input);
    for (const id of location_maps) await requireLocation(ctx, contract_id, id);
    const fields = fieldsOfType(await contractFields(ctx, contract_id), type.tree_key);
    const values = { ...input, custom_fields: checkedValues(fields, input.custom_fields) };

    const { id } = await saveRecord(ctx, 'equipment', values, before);
    await setServedLocations(ctx, new Map([[id, location_maps.filter((one) => one !== property_id)]]));
    const { root_path } = await requireLocation(ctx, contract_id, property_id);
    await logActivities(
      ctx,
      'equipment',
      before
        ? eventsFor(id, changesTo(before, values), () => [before.root_path, root_path])
        : [{ id, action: 'Added', remark: `At ${root_path}` }],
    );
    if (before && before.property_id !== property_id) await assetsChanged.publish(ctx, { ids: [id] });
    return { id };
  },
});
