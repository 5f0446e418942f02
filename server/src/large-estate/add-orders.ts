import { sql } from 'kysely';
import type { SystemContext } from '../platform';
import { momentOf, numberOf, OFFICERS, oneOf, type Plan, roll, series, SUPPLIERS, TOWNS } from './plan';

/** Orders of one line. Of every five, one is for an asset's visits, three come from cases and one repairs an asset. */
export async function addOrders({ db, now }: SystemContext, plan: Plan): Promise<void> {
  const towns = sql.lit(TOWNS.length);
  await sql`
    insert into orders (
      contract_id, property_id, supplier_id, service_category_id, case_id, equipment_id, order_number, order_type, order_status, priority, description,
      service_location, fm_officer_id, created_by, created_at, order_issue_date, issued_at, respond_by, attend_by, complete_by, completed_date, verified_at, total
    )
    select towns.contract_id, coalesce(cases.property_id, assets.property_id), supplier_id, coalesce(service_category_id, categories[1 + ${roll('trade', 6)}]),
      cases.id, equipment_id, ${numberOf(sql`left(order_type, 1) || 'WO'`, 'at')}, order_type, order_status, coalesce(priority_name, 'Normal'),
      coalesce('Repair: ' || feedback_detail, ${oneOf('work', ['Routine servicing', 'Replace worn bearings', 'Overhaul the motor', 'Renew the seals'])}),
      other_locations, user_id, user_id, at, at::date, at, at + interval '4 hours', at + interval '2 days', at + interval '9 days',
      case when order_status in ('Completed', 'Verified', 'Closed') then done_at end, case when order_status in ('Verified', 'Closed') then done_at end,
      (2000 + ${roll('price', 300_000)}) / 100.0
    from (
      select n, ${momentOf(now, plan.orders)} as at, (array['Preventive', 'Reactive', 'Reactive', 'Reactive', 'Corrective'])[1 + n % 5] as order_type
      from ${series(plan.orders)}
    ) as drawn
    left join (select *, row_number() over (order by id) as place from cases where contract_id in (select contract_id from towns)) as cases
      on place = 1 + n * ${sql.lit(plan.cases / plan.orders)} and order_type = 'Reactive'
    left join assets on asset = case order_type when 'Preventive' then n / 5 when 'Corrective' then ${roll('asset', plan.assets)} end
    join towns on towns.contract_id = coalesce(cases.contract_id, assets.contract_id)
    join firms on firms.firm = coalesce(assets.firm, towns.town + ${towns} * ${roll('firm', SUPPLIERS / TOWNS.length)})
    join officers on officer = towns.town + ${towns} * ${roll('officer', OFFICERS / TOWNS.length)},
    lateral (
      select least(at + interval '1 hour' * ${roll('hours', 240)}, ${sql.lit(now.toISOString())}) as done_at, case
        when n < ${sql.lit(plan.orders * 0.95)} then 'Verified'
        else ${oneOf('status', ['Issued', 'Acknowledged', 'In Progress', 'Completed', 'Verified', 'Verified', 'Cancelled'])} end as order_status
    ) as progress
    order by n;

    insert into order_items (order_id, line_number, description, unit_of_measurement, quantity, qty_delivered, unit_price, net_amount)
    select id, 1, description, 'lot', 1, (completed_date is not null)::int, total, total from orders join towns using (contract_id) order by id;
    analyze orders, order_items;
  `.execute(db);
}
