import { addDays, addDecimals, addMonths, formatDate, lineAmount, sumMoney } from '@precinct/shared-api';
import {
  type Context,
  groupBy,
  insertRecord,
  insertRecords,
  logActivity,
  nextNumber,
  type SystemContext,
  todayAt,
  withIds,
} from '../../../platform';

export interface Warranty {
  sor_item_id: number;
  part_location_id: number | null;
  supplier_id: number;
  order_id: number | null;
  replacement_date: string;
  warranty_end: string;
}

/** Every warranty that a Confirmed replacement has given these assets, those that end last first. */
export function warrantiesOf(
  { db }: SystemContext,
  equipmentIds: number[],
): Promise<(Warranty & { equipment_id: number })[]> {
  return db
    .selectFrom('replaced_parts as part')
    .innerJoin('part_replacements as replacement', 'replacement.id', 'part.replacement_id')
    .select([
      'equipment_id',
      'sor_item_id',
      'part_location_id',
      'supplier_id',
      'order_id',
      'replacement_date',
      'warranty_end',
    ])
    .where(withIds(equipmentIds, 'equipment_id'))
    .where('status', '=', 'Confirmed')
    .where('warranty_end', 'is not', null)
    .$narrowType<{ warranty_end: string }>()
    .orderBy('warranty_end', 'desc')
    .execute();
}

interface FittedPart {
  sor_item_id: number;
  part_location_id: number | null;
  quantity: string;
  unit_price: string;
  replacement_date: string;
}

interface Work {
  contract_id: number;
  equipment_id: number;
  supplier_id: number;
  order_id: number;
  description: string;
}

/**
 * Adds work that has been accepted to the part history, one Confirmed record for each day. A line is a part if it says
 * where it was fitted, or if its rate has a warranty.
 */
export async function recordFittedParts(ctx: Context, work: Work, lines: FittedPart[]): Promise<void> {
  const rates = await ctx.db
    .selectFrom('sor_items')
    .select(['id', 'name', 'warranty'])
    .where(withIds(lines.map(({ sor_item_id }) => sor_item_id)))
    .execute();
  const parts = lines
    .map((line) => ({ ...line, rate: rates.find(({ id }) => id === line.sor_item_id) }))
    .filter(({ part_location_id, rate }) => part_location_id !== null || Boolean(rate?.warranty));

  for (const ofDay of groupBy(parts, ({ replacement_date }) => replacement_date)) {
    const { replacement_date } = ofDay[0];
    const { id, replacement_number } = await insertRecord(ctx, 'part_replacements', {
      ...work,
      replacement_date,
      replacement_number: await nextNumber(ctx, 'PR', await todayAt(ctx, work.contract_id)),
      status: 'Confirmed',
      created_by: ctx.actor.id,
    });
    const spots = groupBy(ofDay, ({ sor_item_id, part_location_id }) => [sor_item_id, part_location_id]);
    await insertRecords(
      ctx,
      'replaced_parts',
      spots.map((same) => {
        const { sor_item_id, part_location_id, unit_price, rate } = same[0];
        return {
          contract_id: work.contract_id,
          replacement_id: id,
          sor_item_id,
          part_location_id,
          unit_price,
          quantity: same.map(({ quantity }) => quantity).reduce(addDecimals),
          cost: sumMoney(same.map((part) => lineAmount(part.quantity, part.unit_price))),
          warranty_end: rate?.warranty ? addDays(addMonths(replacement_date, rate.warranty), -1) : null,
        };
      }),
    );
    await logActivity(ctx, 'part_replacements', id, { action: 'Confirmed', remark: work.description });
    await logActivity(ctx, 'equipment', work.equipment_id, {
      action: `Parts replaced on ${formatDate(replacement_date)} (${replacement_number})`,
      remark: spots.map(([{ rate }]) => rate?.name).join('; '),
    });
  }
}
