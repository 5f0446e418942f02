import { sql } from 'kysely';
import { groupBy, type Subscription, withIds } from '../../../platform';
import { assetsStopping, blockOf } from '../../contracts';
import { IS_LIFT, IS_RUNNING } from './lift-conditions';

/** A block's lifts are those anywhere within it. A lift that is in no block stands with the others at its own place. */
export const warnOfLastLifts: Subscription = assetsStopping.subscribe(async (ctx, { stops }) => {
  const { rows } = await sql<{
    id: number;
    equipment_tag: string;
    block_id: number;
    block: string;
    running: number[];
  }>`
    with asked as (
      select equipment.id, equipment_tag, block.id as block_id, block.name as block, block.lft
      from equipment
      join contracts on contracts.id = equipment.contract_id
      join properties block on block.id = coalesce(${blockOf(sql`equipment.property_id`)}, equipment.property_id)
      where ${withIds(
        stops.flatMap(({ ids }) => ids),
        'equipment.id',
      )} and ${IS_LIFT} and ${IS_RUNNING}
    )
    select id, equipment_tag, block_id, block, array(
      select equipment.id from properties join equipment on equipment.property_id = properties.id
      where properties.lft >= asked.lft and properties.lft < asked.lft || '~' and ${IS_RUNNING}
    ) as running
    from asked order by equipment_tag
  `.execute(ctx.db);
  for (const { ids, risks } of stops) {
    const stopped = new Set(ids);
    for (const lifts of groupBy(
      rows.filter(({ id }) => stopped.has(id)),
      ({ block_id }) => block_id,
    )) {
      const [{ block, running }] = lifts;
      risks.push({
        ids: lifts.map(({ id }) => id),
        warning: `Stopping ${lifts.map(({ equipment_tag }) => equipment_tag).join(' and ')} leaves ${block} with no running lift`,
        spare_ids: running.filter((id) => !stopped.has(id)),
      });
    }
  }
});
