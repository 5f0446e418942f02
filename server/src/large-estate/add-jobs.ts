import { sql } from 'kysely';
import type { Db } from '../platform';
import { numberOf, oneOf, roll, SUPPLIERS, TECHNICIANS, VISITS } from './plan';

const PAST = [
  'Verified',
  'Verified',
  'Verified',
  'Verified',
  'Verified',
  'Verified',
  'Verified',
  'Verified',
  'Completed',
  'Expired',
];

/** Monthly visits to every asset, stored as generation leaves them: ten months at a time, asset by asset. */
export async function addJobs(db: Db, today: string): Promise<void> {
  const date = sql`${sql.lit(today)}::date`;
  await sql`
    insert into jobs (
      contract_id, property_id, equipment_id, maintenance_id, job_rule_id, job_number, job_status, origin, occurrence_date, planned_date, tolerance_days,
      supplier_id, team_in_charge_id, staff_in_charge_id, order_id, created_at, started_at, completed_at, verified_at, is_late, score
    )
    select contract_id, property_id, equipment_id, maintenance_id, (select min(id) from job_rules), ${numberOf('JOB', 'day', 1_000_000)}, job_status, 'Schedule', day, day, 5,
      case when job_status <> 'Pending' then supplier_id end, case when job_status <> 'Pending' then team_id end,
      case when job_status not in ('Pending', 'Planned') then user_id end, case when visit < 10 then order_id end, day - interval '30 days',
      case when is_done or job_status = 'Started' then done_at - interval '1 hour' end, case when is_done then done_at end,
      case when job_status = 'Verified' then done_at + interval '1 hour' end,
      is_done and done_at::date > day + 5, case when is_done then 60 + ${roll('score', 41)} end
    from (
      select (row_number() over (order by visit / 10, assets.contract_id, maintenance_id, asset, visit) - 1)::int as n,
        assets.*, visit, firms.supplier_id, teams.id as team_id, user_id, orders.id as order_id,
        (${date} + (visit - ${sql.lit(VISITS - 3)}) * interval '1 month')::date + ${roll('day', 28, 'asset')} as day
      from assets join firms using (firm)
      join teams on teams.supplier_id = firms.supplier_id
      join technicians on technician = firm + ${sql.lit(SUPPLIERS)} * ${roll('technician', TECHNICIANS / SUPPLIERS, 'asset')}
      left join orders on orders.equipment_id = assets.equipment_id and order_type = 'Preventive',
      generate_series(0, ${sql.lit(VISITS - 1)}) as visit
    ) as planned,
    lateral (
      select least(day - 3 + ${roll('delay', 10)}, ${date} - 1) + interval '1 minute' * ${roll('minute', 540)} as done_at, case
        when day > ${date} + 5 then case when ${roll('pending', 20)} = 0 then 'Pending' else 'Planned' end
        when day >= ${date} - 5 then ${oneOf('now', ['Due', 'Due', 'Started', 'Completed'])}
        else ${oneOf('past', PAST)} end as job_status
      offset 0
    ) as progress,
    lateral (select job_status in ('Completed', 'Verified') as is_done) as stage
    order by n
  `.execute(db);
}
