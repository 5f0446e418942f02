import type { Meter, UtilityApi } from '@precinct/shared-api/meters';
import { type SelectQueryBuilder, sql } from 'kysely';
import { type Condition, type Context, type Db, lockRecord, locationScope, notFound } from '../../platform';
import { LOCATION } from '../contracts';

const LATEST = sql`from meter_readings where metering_device_id = meters.id order by timestamp desc limit 1`;

/** The condition may use `meters` and `properties`. */
export function meterRows(
  db: Db,
  { utility }: UtilityApi,
  condition: Condition,
): SelectQueryBuilder<never, never, Meter> {
  const rows = db
    .selectFrom('meters')
    .innerJoin('contracts', 'contracts.id', 'meters.contract_id')
    .innerJoin('properties', 'properties.id', 'meters.property_id')
    .leftJoin('meters as parent', 'parent.id', 'meters.parent_id')
    .selectAll('meters')
    .select([...LOCATION, 'contracts.time_zone', 'parent.device_tag as parent_device_tag'])
    .select([
      sql<number>`(select count(*) from meters sub where sub.parent_id = meters.id)`.as('sub_meter_count'),
      sql<string | null>`(select value ${LATEST})`.as('last_value'),
      sql<string | null>`(select timestamp ${LATEST})`.as('last_read_at'),
    ])
    .where('meters.utility', '=', utility)
    .where(condition);
  return db.selectFrom(rows.as('rows')).selectAll();
}

/** The meter, held so that its readings change one request at a time. Those who read it need not be able to list meters. */
export async function lockMeter(ctx: Context, api: UtilityApi, id: number): Promise<Meter> {
  const found = meterRows(
    ctx.db,
    api,
    sql<boolean>`meters.id = ${id} and ${locationScope(ctx.actor, 'any-duty')}`,
  );
  if (!(await found.executeTakeFirst())) notFound('meter');
  await lockRecord(ctx, 'meters', { id });
  return found.executeTakeFirstOrThrow();
}
