import { unstartedJobStatuses } from '@precinct/shared-api/jobs';
import { type RawBuilder, sql } from 'kysely';
import type { Condition, SystemContext } from '../../../platform';
import { statusIn } from '../job-list';
import { statusByDate } from './add-jobs';

// Expressions over `jobs`.

/** Today on the job's contract. */
export function todayOfJob({ now }: SystemContext): RawBuilder<string> {
  return sql<string>`(select (${now.toISOString()}::timestamptz at time zone time_zone)::date from contracts where contracts.id = jobs.contract_id)`;
}

export function unstartedStatus(
  ctx: SystemContext,
  dueFrom: RawBuilder<unknown> = sql`due_from`,
): RawBuilder<string> {
  return statusByDate(
    sql<boolean>`(num_nonnulls(supplier_id, team_in_charge_id, staff_in_charge_id) > 0)`,
    dueFrom,
    todayOfJob(ctx),
  );
}

/** Nothing has been done on it, and it is on no order. */
export const UNTOUCHED: Condition = sql<boolean>`(
  ${statusIn([...unstartedJobStatuses, 'Inactive'])} and jobs.order_id is null
  and not exists (select from checklist_answers where work_item_type = 'jobs' and work_item_id = jobs.id)
  and not exists (select from remarks where work_item_type = 'jobs' and work_item_id = jobs.id)
  and not exists (select from attachments where attachable_type = 'jobs' and attachable_id = jobs.id)
  and not exists (select from issues where job_id = jobs.id)
)`;
