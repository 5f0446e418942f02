import type { Assignees, JobOrigin } from '@precinct/shared-api/jobs';
import { type RawBuilder, sql } from 'kysely';
import { audit, type Context, takeNumbers } from '../../../platform';
import { assigneesOf, currentRules, type Programme } from './programme';

const PREFIX = 'JOB';

/** What a batch of new jobs has in common. */
export interface JobTerms {
  programme: Programme;
  origin: JobOrigin;
  schedule_id?: number | null;
  project_id?: number;
  /** From `currentRules`, for a caller that adds several batches. */
  job_rule_id?: number;
  /** Left out, the programme's. */
  assignees?: Assignees;
}

export interface NewJob {
  equipment_id: number | null;
  property_id: number;
  planned_date: string;
  occurrence_date?: string;
  previous_job_id?: number;
  /** For a job that was done before it was recorded. It is stored as Verified. */
  completed_at?: string;
}

export const isAssigned = (assignees: Assignees): boolean =>
  Object.values(assigneesOf(assignees)).some((id) => id !== null);

/** The status of a job that is not started. */
export function statusByDate(
  hasAssignee: RawBuilder<boolean>,
  dueFrom: RawBuilder<unknown>,
  today: RawBuilder<unknown>,
): RawBuilder<string> {
  return sql<string>`case when not ${hasAssignee} then 'Pending' when ${dueFrom} <= ${today} then 'Due' else 'Planned' end`;
}

/** Makes a job for each row of a query that has the columns of `NewJob`, with one audit row for them all. */
export async function insertJobs(
  ctx: Context,
  terms: JobTerms,
  source: RawBuilder<unknown>,
): Promise<number[]> {
  const { programme, origin, schedule_id = null, project_id = null } = terms;
  const { contract_id, tolerance_days, today } = programme;
  const assignees = assigneesOf(terms.assignees ?? programme);
  const job_rule_id = terms.job_rule_id ?? (await currentRules(ctx, programme));
  const year = Number(today.slice(0, 4));
  const last = await takeNumbers(ctx, PREFIX, year, 0);
  const status = statusByDate(
    sql.lit(isAssigned(assignees)),
    sql`planned_date - ${tolerance_days}::int`,
    sql`${today}::text::date`,
  );
  const { rows } = await sql<{ ids: number[] }>`
    with added as (
      insert into jobs (
        contract_id, maintenance_id, job_rule_id, schedule_id, project_id, origin, tolerance_days, created_at,
        supplier_id, team_in_charge_id, staff_in_charge_id, equipment_id, property_id, previous_job_id,
        occurrence_date, planned_date, completed_at, job_status, job_number
      )
      select ${contract_id}, ${programme.id}, ${job_rule_id}, ${schedule_id}, ${project_id}, ${origin}, ${tolerance_days}, ${ctx.now.toISOString()},
        ${assignees.supplier_id}, ${assignees.team_in_charge_id}, ${assignees.staff_in_charge_id}, equipment_id, property_id, previous_job_id,
        coalesce(occurrence_date, planned_date), planned_date, completed_at,
        case when completed_at is null then ${status} else 'Verified' end,
        ${`${PREFIX}-${year}-`} || to_char(${last}::int + row_number() over (order by planned_date, property_id, equipment_id), 'FM990000000')
      from ${source} as source order by planned_date, property_id, equipment_id
      returning id
    )
    select array(select id from added) as ids
  `.execute(ctx.db);
  const ids = rows[0]?.ids ?? [];
  if (ids.length === 0) return ids;
  await takeNumbers(ctx, PREFIX, year, ids.length);
  const after = {
    contract_id,
    maintenance_id: programme.id,
    schedule_id,
    project_id,
    origin,
    ...assignees,
    count: ids.length,
    last_id: ids.at(-1),
  };
  await audit(ctx, [{ action: 'generate', table: 'jobs', id: ids[0], after }]);
  return ids;
}

export async function addJobs(ctx: Context, terms: JobTerms, jobs: NewJob[]): Promise<number[]> {
  if (jobs.length === 0) return [];
  const source = sql`(
    select * from jsonb_to_recordset(${JSON.stringify(jobs)}) as given (
      equipment_id int, property_id int, planned_date date, occurrence_date date, previous_job_id int, completed_at timestamptz
    )
  )`;
  return insertJobs(ctx, terms, source);
}
