import { sql } from 'kysely';
import type { Db } from '../platform';
import { OFFICERS, personName, series, SUPPLIERS, TECHNICIANS, TOWNS, ZONES_A_TOWN } from './plan';

/**
 * `officer-0` has four of the contracts and one zone of the fifth. Every other officer has one contract or one zone.
 * Each is also an auditor there, to read invoices, and has the demo's password.
 */
export async function addPeople(db: Db): Promise<void> {
  const [towns, zones] = [sql.lit(TOWNS.length), sql.lit(TOWNS.length * ZONES_A_TOWN)];
  await sql`
    insert into users (organization_id, kind, name, email)
    select model.organization_id, model.kind, ${personName('officer')}, 'officer-' || n || '@precinct.test'
    from ${series(OFFICERS)}, users model where model.email = 'officer@precinct.test' order by n;
    insert into users (organization_id, kind, name, email)
    select supplier_id, 'supplier', ${personName('technician')}, 'technician-' || n || '@precinct.test'
    from ${series(TECHNICIANS)} join firms on firm = n % ${sql.lit(SUPPLIERS)} order by n;
    create temp table officers on commit drop as
    select substring(email from '\\d+')::int as officer, id as user_id from users where email ~ '^officer-';
    create temp table technicians on commit drop as
    select substring(email from '\\d+')::int as technician, id as user_id from users where email ~ '^technician-';
    analyze officers, technicians;

    insert into credentials (user_id, password_hash, password_changed_at)
    select users.id, password_hash, password_changed_at
    from users, (select * from credentials order by user_id limit 1) as model where email ~ '^(officer|technician)-';

    insert into user_duties (user_id, contract_id, role_id, property_id)
    select user_id, towns.contract_id, roles.id, zone.id
    from officers join towns on officer = 0 or town = officer % ${towns}
    join roles on roles.name in ('FM Officer', 'Auditor')
    left join properties zone on zone.contract_id = towns.contract_id and zone.code = case
      when officer = 0 then 'Z' || ${towns} - 1 when officer % 2 = 1 then 'Z' || officer % ${zones} end;
    insert into user_duties (user_id, contract_id, role_id)
    select user_id, contract_id, roles.id from technicians join towns on town = technician % ${towns}, roles where roles.name = 'Technician';
    insert into routing_rules (contract_id, role_id) select contract_id, roles.id from towns, roles where roles.name = 'FM Officer';
  `.execute(db);
}
