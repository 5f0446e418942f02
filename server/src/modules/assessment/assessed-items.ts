import { endOfMonth, wallClock } from '@precinct/shared-api';
import {
  type AssessedItem,
  type AssessmentKey,
  assessmentsApi,
  type MeasuredSource,
} from '@precinct/shared-api/assessment';
import { type RawBuilder, sql } from 'kysely';
import { type Context, defineList } from '../../platform';
import { coversCategory } from '../contracts';
import type { AssessedMonth } from './assessed-month';

export type Item = AssessedItem & { source: MeasuredSource };

/** The orders, jobs and issues that fell due in a month at its scored properties. One that is neither done nor late yet is left out. */
export function assessedItems({ now }: Context, { scheme, month, stored }: AssessedMonth): RawBuilder<Item> {
  if (stored?.status === 'Final')
    return sql<Item>`(
      select item.*, properties.name as property_name from assessed_items item join properties on properties.id = property_id where assessment_id = ${stored.id}
    )`;

  const { contract_id, supplier_contract_id, supplier_id, time_zone } = scheme;
  const instant = sql`${now.toISOString()}::timestamptz`;
  const dayOf = (column: string): RawBuilder<unknown> =>
    sql`(${sql.ref(column)} at time zone ${time_zone})::date`;
  const inMonth = (date: RawBuilder<unknown>): RawBuilder<unknown> =>
    sql`${date} between ${month}::text::date and ${endOfMonth(month)}::text::date`;
  // Jobs and issues name only their supplier, so their category says which of its contracts they are under.
  const isCovered = (
    category: RawBuilder<unknown>,
  ): RawBuilder<unknown> => sql`(${category} is null or exists (
    select from supplier_contracts own where own.id = ${supplier_contract_id}
      and ${coversCategory(sql`(select tree_key from service_categories where id = ${category})`)}))`;
  return sql<Item>`(
    select due.source, due.id, number, scored.id as property_id, scored.name as property_name, due.description, due_date, done_date, weight,
      case when not is_met then coalesce(excuses.reason, waived.reason) end as excuse,
      case when is_met then 'Met'
        when due.source = 'orders' and due.id in (select order_id from breaches) then 'Deducted'
        when coalesce(excuses.reason, waived.reason) is not null then 'Excused' else 'Missed' end as outcome
    from (
      select 'orders' as source, id, order_number as number, property_id, description, ${dayOf('complete_by')} as due_date,
        ${dayOf('completed_date')} as done_date, 1 as weight, coalesce(completed_date <= complete_by, false) as is_met
      from orders
      where contract_id = ${contract_id} and supplier_contract_id = ${supplier_contract_id} and order_status <> 'Cancelled' and ${inMonth(dayOf('complete_by'))}
        and (completed_date is not null or complete_by < coalesce(paused_at, ${instant}))
      union all
      select 'jobs', jobs.id, job_number, jobs.property_id, programmes.name, due_by, ${dayOf('completed_at')},
        coalesce((select weight from maintenance_weights where scheme_id = ${scheme.id} and maintenance_id = programmes.id), 1),
        job_status in ('Completed', 'Verified') and not is_late
      from jobs join programmes on programmes.id = jobs.maintenance_id
      where jobs.contract_id = ${contract_id} and jobs.supplier_id = ${supplier_id} and job_status not in ('Cancelled', 'Inactive')
        and ${isCovered(sql`(select service_category_id from job_rules where id = job_rule_id)`)}
        and ${inMonth(sql`due_by`)} and (job_status in ('Completed', 'Verified') or due_by < ${wallClock(now, time_zone).date}::text::date)
      union all
      select 'issues', issues.id, issue_number, issues.property_id, description, ${dayOf('complete_by')}, ${dayOf('resolved_at')}, 1, coalesce(resolved_at <= complete_by, false)
      from issues
      where issues.contract_id = ${contract_id} and issues.supplier_id = ${supplier_id} and ${isCovered(sql`issues.service_category_id`)}
        and ${inMonth(dayOf('complete_by'))} and (resolved_at is not null or complete_by < ${instant})
    ) due
    join properties place on place.id = due.property_id
    join contract_sums sums on sums.scheme_id = ${scheme.id} and sums.property_id = any(key_ids(place.lft))
    join properties scored on scored.id = sums.property_id
    left join excuses on assessment_id = ${stored?.id ?? 0} and excuses.source = due.source and record_id = due.id
    left join lateral (
      select (ld_number || ' was waived')::words as reason from damages join breach_workings on damages_id = damages.id
      where due.source = 'orders' and order_id = due.id and status = 'Waived' and not is_withdrawn limit 1
    ) waived on true
  )`;
}

export const itemList = defineList(
  assessmentsApi.items,
  (ctx, { assessed, source }: AssessmentKey & { source: MeasuredSource; assessed: AssessedMonth }) =>
    sql<Item>`(select * from ${assessedItems(ctx, assessed)} items where source = ${source})`,
);
