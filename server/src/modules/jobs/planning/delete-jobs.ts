import { sql } from 'kysely';
import { audit, type Condition, type Context } from '../../../platform';
import { UNTOUCHED } from './job-conditions';

/** Deletes the untouched ones of these jobs, with one audit row for each contract's, and answers their ids. */
export async function deleteUntouched(ctx: Context, condition: Condition): Promise<number[]> {
  const { rows } = await sql<{ contract_id: number; ids: number[]; job_numbers: string[] }>`
    with gone as (
      delete from jobs where ${condition} and ${UNTOUCHED} returning id, contract_id, job_number
    ), logs as (
      delete from activity_logs where work_item_type = 'jobs' and work_item_id in (select id from gone)
    )
    select contract_id, array_agg(id order by id) as ids, array_agg(job_number order by id) as job_numbers from gone group by contract_id
  `.execute(ctx.db);
  await audit(
    ctx,
    rows.map(({ ids, ...before }) => ({ action: 'delete', table: 'jobs', id: ids[0], before })),
  );
  return rows.flatMap(({ ids }) => ids);
}
