import type { JobDetail } from '@precinct/shared-api/jobs';
import { sql } from 'kysely';
import { type Context, ofType, remarksOf, type StoredRemark, timelineOf } from '../../../platform';
import { readSheet, type Sheet } from '../../checklists';
import { siteContactsAt } from '../../contracts';
import { jobList } from '../job-list';
import { has, jobState, locksOf, movesFrom, whyNotMove } from './job-state';
import { isWork } from './move-jobs';

type Remarks = Record<'action_taken' | 'work_finding' | 'signatures', StoredRemark[]>;
type Sheets = Record<'checklist' | 'pre_condition', Sheet | null>;
export type WholeJob = Omit<JobDetail, keyof Remarks | keyof Sheets> & Remarks & Sheets;

type Linked = JobDetail['source']['next'];

const linked = (condition: string): ReturnType<typeof sql<Linked>> =>
  sql<Linked>`(select jsonb_build_object('id', id, 'job_number', job_number, 'planned_date', planned_date) from jobs other where ${sql.raw(condition)})`;
/** The asset's job before or after it in its schedule. A supplier is told only of its own. */
const neighbour = (side: '<' | '>', { isSupplier }: Context['actor']): ReturnType<typeof linked> =>
  linked(`other.schedule_id = jobs.schedule_id and other.subject_id = jobs.subject_id
    and other.occurrence_date ${side} jobs.occurrence_date ${isSupplier ? 'and other.supplier_id = jobs.supplier_id' : ''}
    order by other.occurrence_date ${side === '<' ? 'desc' : 'asc'} limit 1`);
const nameOf = (column: string): ReturnType<typeof sql<string | null>> =>
  sql<string | null>`(select name from users where id = ${sql.ref(column)})`;

export async function jobDetail(ctx: Context, { id }: { id: number }): Promise<WholeJob> {
  const row = await jobList.one(ctx, { id });
  const job = await jobState(ctx, id);
  const names = await ctx.db
    .selectFrom('jobs')
    .leftJoin('equipment', 'equipment.id', 'jobs.equipment_id')
    .leftJoin('schedules', 'schedules.id', 'jobs.schedule_id')
    .leftJoin('projects', 'projects.id', 'jobs.project_id')
    .select(['equipment.name as equipment_name', 'schedules.rule', 'projects.name as project_name'])
    .select([
      nameOf('completed_by').as('completed_by_name'),
      nameOf('endorsed_by').as('endorsed_by_name'),
      nameOf('verified_by').as('verified_by_name'),
    ])
    .select([
      sql<Linked>`coalesce(${linked('other.id = jobs.previous_job_id')}, ${neighbour('<', ctx.actor)})`.as(
        'previous',
      ),
      sql<Linked>`coalesce(${linked('other.previous_job_id = jobs.id')}, ${neighbour('>', ctx.actor)})`.as(
        'next',
      ),
    ])
    .select(sql<string | null>`(select sor_code from sor_items where id = ${job.sor_item_id})`.as('sor_code'))
    .where('jobs.id', '=', id)
    .executeTakeFirstOrThrow();
  const remarks = await remarksOf(ctx, 'jobs', id);
  const sheet = async (copyId: number | null): Promise<Sheet | null> =>
    copyId ? readSheet(ctx, { table: 'jobs', id, copyId }, remarks) : null;
  const made = {
    id: 0,
    time_stamp: job.created_at,
    action: job.origin === 'Import' ? 'Imported as done' : 'Planned',
    actor: null,
    remark: null,
  };
  return {
    ...job,
    ...row,
    ...names,
    rules: { ...job, sor_code: names.sor_code },
    pre_condition: await sheet(job.pre_condition_id),
    checklist: await sheet(job.checklist_id),
    action_taken: ofType(remarks, 'JobActionTaken'),
    work_finding: ofType(remarks, 'WorkFinding'),
    signatures: ofType(remarks, 'Signature'),
    issues: await ctx.db
      .selectFrom('issues')
      .select(['id', 'issue_number', 'status', 'description', 'entry_id'])
      .where('job_id', '=', id)
      .orderBy('id')
      .execute(),
    moves: movesFrom(job)
      .filter((move) => !whyNotMove(ctx.actor, job, move))
      .map((move) => ({
        label: move.label,
        to: move.to,
        needs_reason: move.needsReason ?? false,
        needs_position: isWork(move) && job.geo_fencing_applicable_states.includes(move.to),
        takes_time: isWork(move) && has(job, 'is_allow_time_manual'),
      })),
    locks: locksOf(ctx.actor, job),
    source: { ...names, occurrence_date: job.occurrence_date },
    site_contacts: await siteContactsAt(ctx, job.lft),
    timeline: [...(await timelineOf(ctx, 'jobs', id)), made],
  };
}
