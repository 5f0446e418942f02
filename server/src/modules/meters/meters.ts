import type { ParsedInputOf } from '@precinct/shared-api';
import type { Meter, UtilityApi } from '@precinct/shared-api/meters';
import { sql } from 'kysely';
import {
  type Context,
  defineList,
  defineResource,
  given,
  isStaff,
  type List,
  locationScope,
  lookUp,
  readable,
  refuse,
  type ResourceOperations,
  type Route,
  route,
  saveRecord,
  withinLocation,
} from '../../platform';
import { meterRows } from './meter-list';

type Create = UtilityApi['meters']['create'];
export type MeterInput = ParsedInputOf<Create>;
export type Meters = ResourceOperations<Meter, Create['input']> & { list: List<Meter, object> };

async function checkFamily(
  { db }: Context,
  api: UtilityApi,
  input: MeterInput,
  before?: Meter,
): Promise<void> {
  // Two moves that are each sound could together close a loop.
  await sql`select pg_advisory_xact_lock(hashtext('meters'), ${input.contract_id})`.execute(db);
  if (before && before.unit_of_measurement !== input.unit_of_measurement && before.sub_meter_count > 0)
    refuse(`Its sub-meters measure in ${before.unit_of_measurement}`, 'unit_of_measurement');
  if (!input.parent_id) return;
  const { rows: above } = await sql<Pick<Meter, 'id' | 'device_tag' | 'unit_of_measurement'>>`
    with recursive above as (
      select * from meters where id = ${input.parent_id} and contract_id = ${input.contract_id} and utility = ${api.utility}
      union all select meters.* from meters join above on above.parent_id = meters.id
    ) select * from above
  `.execute(db);
  const parent = above[0] ?? refuse(`Choose one of this contract's ${api.meters.list.noun[1]}`, 'parent_id');
  if (above.some(({ id }) => id === before?.id)) refuse('A meter cannot be beneath itself', 'parent_id');
  if (parent.unit_of_measurement !== input.unit_of_measurement)
    refuse(
      `${parent.device_tag} measures in ${parent.unit_of_measurement}, so its sub-meters must too`,
      'unit_of_measurement',
    );
}

export function metersOf(api: UtilityApi): Meters {
  return defineResource(api.meters, {
    table: 'meters',
    list: defineList(api.meters.list, ({ db, actor }, params) =>
      meterRows(
        db,
        api,
        sql<boolean>`${readable(actor, api.meters, 'meters', params, 'properties.lft')} and ${given('meters.parent_id', params.parent_id)}`,
      ),
    ),
    locate: withinLocation,
    async save(ctx, input, before) {
      await checkFamily(ctx, api, input, before);
      return saveRecord(ctx, 'meters', { ...input, utility: api.utility }, before);
    },
  });
}

export function meterLookup(api: UtilityApi): Route {
  return route(api.searchMeters, (ctx, input) => {
    const options = ctx.db
      .selectFrom('meters')
      .innerJoin('contracts', 'contracts.id', 'meters.contract_id')
      .innerJoin('properties', 'properties.id', 'meters.property_id')
      .select(['meters.id', 'device_tag as name', 'root_path as detail', 'meters.contract_id', 'time_zone'])
      .where('utility', '=', api.utility)
      .where(given('meters.contract_id', input.contract_id))
      .where(given('meters.active', input.id ? undefined : true))
      .where(locationScope(ctx.actor, 'any-duty'))
      .where(sql.lit(isStaff(ctx.actor)));
    return lookUp(ctx, options, input);
  });
}
