import type { BulkResult } from '@precinct/shared-api';
import { sql } from 'kysely';
import { type Context, withIds } from '../../../platform';
import type { SelectedJob } from '../job-list';

/** Runs an assignment on those of one contract's jobs that the person in charge could open, and skips the others. */
export async function withinDutiesOf(
  { db }: Context,
  userId: number | null,
  jobs: SelectedJob[],
  assign: (jobs: SelectedJob[]) => Promise<BulkResult>,
): Promise<BulkResult> {
  if (userId === null) return assign(jobs);
  const { rows } = await sql<{ id: number }>`
    select id from properties
    where ${withIds([...new Set(jobs.map(({ property_id }) => property_id))])} and exists (
      select from user_duties duty join users on users.id = duty.user_id
      where duty.user_id = ${userId} and duty.contract_id = properties.contract_id
        and (users.is_super or duty.property_id is null or strpos('.' || properties.lft, '.' || duty.property_id || '.') > 0)
    )
  `.execute(db);
  const reached = new Set(rows.map(({ id }) => id));
  const done = await assign(jobs.filter(({ property_id }) => reached.has(property_id)));
  const outside = jobs.filter(({ property_id }) => !reached.has(property_id));
  const reason = "The duties of the person in charge do not reach the job's place";
  return { total: done.total, skipped: [...done.skipped, ...outside.map(({ id }) => ({ id, reason }))] };
}
