import { sql } from 'kysely';
import type { SystemContext } from '../platform';
import { momentOf, numberOf, OFFICERS, oneOf, personName, type Plan, roll, series, TOWNS } from './plan';

const FAULTS = [
  'Light not working',
  'Water leaking',
  'Drain choked',
  'Tiles loose',
  'Door jammed',
  'Paint peeling',
  'Branch fallen',
  'Alarm sounding',
];
const SPOTS = [
  'in the lift lobby',
  'on the staircase',
  'at the void deck',
  'in the car park',
  'along the corridor',
  'by the playground',
  'on the roof',
];

/** Two years of cases. Those of the last month may still be open. */
export async function addCases({ db, now }: SystemContext, plan: Plan): Promise<void> {
  const present = sql`${sql.lit(now.toISOString())}::timestamptz`;
  await sql`
    insert into cases (
      contract_id, property_id, service_category_id, case_number, status, priority_name, sla_id, avenue_of_feedback, feedback_detail, other_locations,
      requestor_name, requestor_phone, requestor_email, recorded_by, person_in_charge_id, recorded_at, reported_at,
      respond_by, attend_by, complete_by, responded_at, attended_at, completed_at, closed_at, due_at, warn_at, alert, rating
    )
    select blocks.contract_id, property_id, categories[1 + ${roll('category', 6)}], ${numberOf('CS', 'at')}, status, priority_name, slas.id,
      ${oneOf('avenue', ['Phone', 'Phone', 'Email', 'QR Code', 'Walk-in'])},
      ${oneOf('fault', FAULTS)} || ' ' || ${oneOf('spot', SPOTS)} || ' near #' || 2 + ${roll('floor', 20)} || '-' || 100 + ${roll('unit', 400)},
      case when ${roll('other', 3)} = 0 then 'Level ' || 2 + ${roll('floor', 20)} end,
      ${personName('requestor')}, '6555 ' || 1000 + ${roll('phone', 9_000)},
      case when ${roll('mail', 2)} = 0 then 'resident' || ${roll('resident', 40_000)} || '@example.test' end,
      user_id, case when status <> 'Open' then user_id end, at, at,
      at + allowed / 10, at + allowed / 3, at + allowed,
      case when is_begun then at + taken / 10 end, case when is_begun then at + taken / 3 end,
      case when is_done then at + taken end, case when status = 'Closed' then at + taken end,
      due_at, due_at, case when due_at <= ${present} then 'Breached' end,
      case when is_done and ${roll('rated', 5)} = 0 then 1 + ${roll('rating', 5)} end
    from (
      select n, ${momentOf(now, plan.cases)} as at, ${roll('block', plan.blocks)} as block,
        ${oneOf('priority', ['Emergency', 'Urgent', 'Urgent', 'Normal', 'Normal', 'Normal', 'Normal', 'Low'])} as priority_name
      from ${series(plan.cases)}
    ) as drawn
    join blocks using (block)
    join slas using (contract_id, priority_name)
    join officers on officer = town + ${sql.lit(TOWNS.length)} * ${roll('officer', OFFICERS / TOWNS.length)},
    lateral (select complete_minutes * interval '3 minutes' as allowed) as target,
    lateral (
      select least(allowed * (5 + ${roll('taken', 105)}) / 100, ${present} - at) as taken, case
        when ${roll('cancelled', 40)} = 0 then 'Cancelled'
        when ${present} - at > interval '1 day' * ${roll('age', 30)} then 'Closed'
        else ${oneOf('status', ['Open', 'Assigned', 'Assigned', 'In Progress', 'In Progress', 'Completed'])} end as status
    ) as progress,
    lateral (
      select status in ('Completed', 'Closed') as is_done, status in ('In Progress', 'Completed', 'Closed') as is_begun,
        at + case when status = 'In Progress' then allowed when status in ('Open', 'Assigned') then allowed / 10 end as due_at
    ) as stage
    order by n;
    analyze cases;
  `.execute(db);
}
