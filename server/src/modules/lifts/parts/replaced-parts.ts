import { addDays, addMonths, formatDate, lineAmount } from '@precinct/shared-api';
import { type ActiveWarranty, replacedPartsApi } from '@precinct/shared-api/lifts';
import {
  authorize,
  type Context,
  defineResource,
  deleteRecords,
  isStaff,
  lockRecord,
  notFound,
  refuse,
  requireReferences,
  type Route,
  route,
  saveRecord,
} from '../../../platform';
import { ratesOn } from '../../contracts';
import { partList, replacementList, warrantyOn } from './part-lists';
import { findAsset, whyNotDraft } from './replacements';

async function readWarranty(
  { db }: Context,
  at: Parameters<typeof warrantyOn>[0],
): Promise<ActiveWarranty | null> {
  return (await db.selectNoFrom(warrantyOn(at).as('warranty')).executeTakeFirstOrThrow()).warranty;
}

async function lockDraft(ctx: Context, id: number): Promise<void> {
  const reason = whyNotDraft(await lockRecord(ctx, 'part_replacements', { id }));
  if (reason) refuse(reason);
}

export const replacedParts = defineResource(replacedPartsApi, {
  table: 'replaced_parts',
  list: partList,
  locate: (ctx, { replacement_id }) => replacementList.one(ctx, { id: replacement_id }),
  async save(ctx, input, before, { id, contract_id, equipment_id, supplier_id, replacement_date: date }) {
    const { sor_item_id, part_location_id, quantity } = input;
    await lockDraft(ctx, id);
    await requireReferences(ctx, contract_id, input, {
      sor_item_id: 'sor_items',
      part_location_id: 'part_locations',
    });
    const { warranty: months } = await ctx.db
      .selectFrom('sor_items')
      .select('warranty')
      .where('id', '=', sor_item_id)
      .executeTakeFirstOrThrow();
    const covered = await readWarranty(ctx, {
      equipment: equipment_id,
      rate: sor_item_id,
      location: part_location_id,
      date,
      replacement: id,
    });
    const rate = await ratesOn(ctx, { contract_id, supplier_id, date })
      .where('id', '=', sor_item_id)
      .executeTakeFirst();
    const unit_price =
      input.unit_price ??
      (covered ? '0' : rate?.unit_price) ??
      refuse(`This rate has no price for the supplier on ${formatDate(date)}. Give the price`, 'unit_price');
    const warranty_end = input.warranty_end ?? (months ? addDays(addMonths(date, months), -1) : null);
    if (warranty_end && warranty_end < date)
      refuse('The warranty cannot end before the part was fitted', 'warranty_end');
    return saveRecord(
      ctx,
      'replaced_parts',
      { ...input, contract_id, unit_price, warranty_end, cost: lineAmount(quantity, unit_price) },
      before,
    );
  },
  async remove(ctx, rows) {
    for (const id of new Set(rows.map(({ replacement_id }) => replacement_id))) await lockDraft(ctx, id);
    return deleteRecords(ctx, 'replaced_parts', rows);
  },
});

export const replacedPartRoutes: Route[] = [
  ...replacedParts.routes,
  route(
    replacedPartsApi.checkWarranty,
    async (ctx, { equipment_id, sor_item_id, part_location_id, date }) => {
      const asset = await findAsset(ctx, equipment_id);
      if (!isStaff(ctx.actor)) notFound('asset');
      authorize(ctx.actor, 'parts_replacement:read', asset);
      return {
        warranty: await readWarranty(ctx, {
          equipment: equipment_id,
          rate: sor_item_id,
          location: part_location_id ?? null,
          date,
          replacement: null,
        }),
      };
    },
  ),
];
