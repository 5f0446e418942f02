import { sql } from 'kysely';
import type { SystemContext } from '../platform';

/** An audit entry and a timeline entry for each case and order, and counters that go on above the numbers in use. */
export async function addHistory({ db, now }: SystemContext): Promise<void> {
  await sql`
    create temp table happenings on commit drop as
    select * from (
      select 'cases' as table_name, id, contract_id, case_number as name, recorded_at as at, recorded_by as user_id from cases
      union all select 'orders', id, contract_id, order_number, created_at, created_by from orders
    ) as records where contract_id in (select contract_id from towns) order by at;

    insert into audit_entries (at, user_id, action, table_name, record_id, record_name, contract_id, after)
    select at, user_id, 'create', table_name, id, name, contract_id, jsonb_build_object('id', id) from happenings;
    insert into activity_logs (work_item_type, work_item_id, time_stamp, action, actor_id)
    select table_name, id, at, 'Logged', user_id from happenings;

    insert into document_counters (prefix, year, last_number)
    select prefix, year, case prefix when 'JOB' then 2000000 else 300000 end
    from unnest(array['CS', 'PWO', 'RWO', 'CWO', 'AP', 'JOB']) as prefix,
      generate_series(${sql.lit(now.getUTCFullYear() - 2)}, ${sql.lit(now.getUTCFullYear() + 1)}) as year
    on conflict (prefix, year) do update set last_number = excluded.last_number;
  `.execute(db);
}
