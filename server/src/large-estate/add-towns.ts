import { addDays } from '@precinct/shared-api';
import { equipmentStructureApi, serviceCategoriesApi, slasApi } from '@precinct/shared-api/contracts';
import { sql } from 'kysely';
import { call } from '../demo/call';
import { DEMO_ZONE } from '../demo/set-up-estates';
import { createContract, setContractStatus } from '../modules/contracts';
import type { Context } from '../platform';
import { oneOf, type Plan, roll, series, SUPPLIERS, TOWNS, ZONES_A_TOWN } from './plan';

async function addContract(ctx: Context, name: string, code: string, today: string): Promise<void> {
  const { db } = ctx;
  const first = (table: 'priority_sets' | 'operating_hours' | 'contracts'): Promise<{ id: number }> =>
    db.selectFrom(table).select('id').orderBy('id').executeTakeFirstOrThrow();
  const masters = (table: 'service_categories' | 'equipment_groups'): Promise<{ id: number }[]> =>
    db
      .selectFrom(table)
      .select('id')
      .where('contract_id', 'is', null)
      .where('parent_id', 'is', null)
      .execute();

  const { client_id } = await db
    .selectFrom('contracts')
    .select('client_id')
    .orderBy('id')
    .executeTakeFirstOrThrow();
  const contract_id = await createContract(ctx, {
    code,
    name,
    client_id,
    kind: 'Facility',
    time_zone: DEMO_ZONE,
    contract_sum: null,
    description: null,
    start_date: addDays(today, -800),
    end_date: addDays(today, 800),
  });
  await setContractStatus(ctx, { id: contract_id, status: 'Active' });
  for (const { id } of await masters('service_categories'))
    await call(ctx, serviceCategoriesApi.cloneMaster, { contract_id, root_id: id });
  for (const { id } of await masters('equipment_groups'))
    await call(ctx, equipmentStructureApi.cloneMaster, { contract_id, root_id: id });
  await call(ctx, slasApi.applySet, {
    contract_id,
    priority_set_id: (await first('priority_sets')).id,
    operating_hour_id: (await first('operating_hours')).id,
  });
}

/** The contracts, with their suppliers, blocks and equipment. The temporary tables number them from 0 for the steps that follow. */
export async function addTowns(ctx: Context, plan: Plan, today: string): Promise<void> {
  for (const [at, name] of TOWNS.entries()) await addContract(ctx, `${name} Town`, `TOWN-${at}`, today);
  const [towns, zones] = [sql.lit(TOWNS.length), sql.lit(TOWNS.length * ZONES_A_TOWN)];
  await sql`
    create temp table towns on commit drop as
    select substr(code, 6)::int as town, id as contract_id,
      array(select id from service_categories where contract_id = contracts.id order by id) as categories
    from contracts where code like 'TOWN-%';

    insert into organizations (name, is_supplier)
    select ${oneOf('firm', ['Apex', 'Crest', 'Delta', 'Orion', 'Summit', 'Vantage'])} || ' Services ' || n, true from ${series(SUPPLIERS)};
    create temp table firms on commit drop as
    select substring(name from '\\d+$')::int as firm, id as supplier_id from organizations where name ~ ' Services \\d+$';
    insert into vendor_linkings (contract_id, supplier_id) select contract_id, supplier_id from towns, firms;
    insert into teams (contract_id, supplier_id, name)
    select contract_id, supplier_id, 'Crew ' || firm from towns join firms on firm % ${towns} = town;

    insert into properties (contract_id, name, code, type)
    select contract_id, 'Zone ' || n + 1, 'Z' || n, 'Zone' from ${series(TOWNS.length * ZONES_A_TOWN)} join towns on town = n % ${towns};
    insert into properties (contract_id, parent_id, type, name, code, street_no, street_name, postal_code, latitude, longitude)
    select zone.contract_id, zone.id, 'Block', 'Blk ' || n + 1 || ' ' || street, 'B' || n, n + 1, street, 100000 + n * 61,
      1.28 + ${roll('north', 16_000)} / 1e5, 103.68 + ${roll('east', 30_000)} / 1e5
    from ${series(plan.blocks)}
    join properties zone on zone.code = 'Z' || n % ${zones} and zone.contract_id in (select contract_id from towns),
    lateral (
      select ${oneOf('street', ['Angsana', 'Beacon', 'Camphor', 'Jasmine', 'Mangrove', 'Palm', 'Rain Tree', 'Tembusu'])}
        || ${oneOf('way', [' Avenue', ' Crescent', ' Drive', ' Road', ' Street'])} as street
    ) as named order by n;
    create temp table blocks on commit drop as
    select substr(code, 2)::int as block, id as property_id, towns.* from properties join towns using (contract_id) where type = 'Block';

    insert into programmes (contract_id, name, equipment_group_id, tolerance_days)
    select contract_id, name || ' service', id, 5 from equipment_groups join towns using (contract_id) where parent_id is not null;
    insert into equipment (contract_id, property_id, equipment_group_id, equipment_tag, name, serial_number, installation_date)
    select blocks.contract_id, property_id, kind.id, upper(left(kind.name, 3)) || '-' || block + 1 || '-' || n / ${sql.lit(plan.blocks)} + 1, kind.name, 'SN' || n,
      date '2005-01-01' + ${roll('installed', 6_000)}
    from ${series(plan.assets)} join blocks on block = n % ${sql.lit(plan.blocks)}
    join (
      select id, name, contract_id, row_number() over (partition by contract_id order by id) - 1 as place from equipment_groups where parent_id is not null
    ) as kind on kind.contract_id = blocks.contract_id and place = n / ${sql.lit(plan.blocks)} % 4
    order by n;
    create temp table assets on commit drop as
    select asset, equipment.id as equipment_id, contract_id, property_id, town, programmes.id as maintenance_id,
      town + ${towns} * (asset / ${sql.lit(plan.blocks)} % 4) as firm
    from equipment join towns using (contract_id) join programmes using (contract_id, equipment_group_id),
    lateral (select substr(serial_number, 3)::int as asset) as numbered;
    analyze towns, firms, blocks, assets, properties, equipment;
  `.execute(ctx.db);
}
