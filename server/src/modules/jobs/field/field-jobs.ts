import { limits, type Page } from '@precinct/shared-api';
import type { FieldAsset, FieldEntry, FieldJob } from '@precinct/shared-api/jobs';
import { type SelectQueryBuilder, sql } from 'kysely';
import {
  type Condition,
  type Context,
  DAY,
  notFound,
  scope,
  type Tables,
  todayIn,
  withIds,
} from '../../../platform';
import { EVIDENCE } from '../../checklists';
import { assetsStopping } from '../../contracts';
import { idsOf, jobScope, statusIn, whyNotOnJob } from '../job-list';
import { jobStates, statusToday } from '../work/job-state';

/** Due or under way. A job is due on its date, even if the sweep has not reached it yet. */
const canBeDoneToday = (ctx: Context): Condition =>
  sql<boolean>`${statusIn(['Planned', 'Due', 'Started', 'End'])} and (job_status <> 'Planned' or due_from <= ${todayIn(ctx)})`;

/** Whole, in the order given, and in a few statements however many there are. */
export async function fieldJobs(ctx: Context, ids: number[]): Promise<FieldJob[]> {
  const { db } = ctx;
  const states = new Map((await jobStates(ctx, ids)).map((job) => [job.id, job]));
  const names = await db
    .selectFrom('jobs')
    .innerJoin('programmes', 'programmes.id', 'jobs.maintenance_id')
    .innerJoin('properties', 'properties.id', 'jobs.property_id')
    .leftJoin('equipment', 'equipment.id', 'jobs.equipment_id')
    .select([
      'jobs.id',
      'programmes.name as programme',
      'root_path',
      'postal_code',
      'equipment_tag',
      'equipment.name as equipment_name',
    ])
    .where(withIds(ids, 'jobs.id'))
    .execute();
  const copyIds = [...states.values()].flatMap((job) => [job.pre_condition_id ?? 0, job.checklist_id ?? 0]);
  const entries = await db
    .selectFrom('checklist_copy_entries')
    .selectAll()
    .where(withIds(copyIds, 'checklist_copy_id'))
    .orderBy('sequence')
    .execute();
  const ofJobs = sql<boolean>`work_item_type = 'jobs' and ${withIds(ids, 'work_item_id')}`;
  const answers = await db.selectFrom('checklist_answers').selectAll().where(ofJobs).execute();
  const valueOf = new Map(
    answers.map(({ work_item_id, entry_id, value }) => [`${work_item_id} ${entry_id}`, value]),
  );
  const remarks = await db
    .selectFrom('remarks')
    .selectAll()
    .select(
      sql<number>`(select count(*) from attachments where attachable_type = 'remarks' and attachable_id = remarks.id)`.as(
        'pictures',
      ),
    )
    .where(ofJobs)
    .orderBy('id')
    .execute();

  const jobs = ids.flatMap((id): FieldJob[] => {
    const [job, named] = [states.get(id), names.find((one) => one.id === id)];
    if (!job || !named) return [];
    const own = (type: string): typeof remarks =>
      remarks.filter((one) => one.work_item_id === id && one.remark_type === type);
    const sheet = (copyId: number | null): FieldEntry[] =>
      entries
        .filter(({ checklist_copy_id }) => checklist_copy_id === copyId)
        .map((entry) => ({
          ...entry,
          is_pre_condition: copyId === job.pre_condition_id,
          value: valueOf.get(`${id} ${entry.id}`) ?? null,
          pictures: own(EVIDENCE).filter(({ part_id }) => part_id === entry.id).length,
        }));
    return [
      {
        ...job,
        ...named,
        job_status: statusToday(job),
        entries: [...sheet(job.pre_condition_id), ...sheet(job.checklist_id)],
        signers: own('Signature').map(({ description }) => description),
        notes: own('JobActionTaken'),
        why_read_only: whyNotOnJob(ctx.actor, 'update', job) ?? null,
        risks: [],
      },
    ];
  });
  const stops = jobs.flatMap(({ job_status, equipment_id, risks }) =>
    job_status === 'Due' && equipment_id ? { ids: [equipment_id], risks } : [],
  );
  if (stops.length > 0) await assetsStopping.publish(ctx, { stops });
  return jobs;
}

function jobsInScope(ctx: Context): SelectQueryBuilder<Tables, 'jobs' | 'contracts', { id: number }> {
  return ctx.db
    .selectFrom('jobs')
    .innerJoin('contracts', 'contracts.id', 'jobs.contract_id')
    .select('jobs.id')
    .where(jobScope(ctx.actor));
}

/** Those that the caller or their team is in charge of, and for a supplier, those of its own that nobody is in charge of. */
export async function todaysJobs(ctx: Context): Promise<Page<FieldJob>> {
  const { actor, now } = ctx;
  const isNamed = sql<boolean>`coalesce(staff_in_charge_id = ${actor.id} or team_in_charge_id in (select team_id from team_members where user_id = ${actor.id}), false)`;
  const isFree = sql<boolean>`${sql.lit(actor.isSupplier)} and staff_in_charge_id is null and team_in_charge_id is null`;
  const open = await jobsInScope(ctx)
    .select(sql<number>`count(*) over ()`.as('total'))
    .where(canBeDoneToday(ctx))
    .where(sql<boolean>`(${isNamed} or (${isFree}))`)
    .orderBy(sql`${isNamed} desc, job_status in ('Started', 'End') desc, planned_date, jobs.id`)
    .limit(limits.fieldJobs)
    .execute();
  const done = await jobsInScope(ctx)
    .where('completed_by', '=', actor.id)
    .where('completed_at', '>', new Date(now.getTime() - DAY).toISOString())
    .where(sql<boolean>`(completed_at at time zone time_zone)::date = ${todayIn(ctx)}`)
    .orderBy('completed_at', 'desc')
    .limit(limits.fieldJobs)
    .execute();
  return {
    items: await fieldJobs(ctx, idsOf([...open, ...done])),
    total: (open[0]?.total ?? 0) + done.length,
  };
}

/** Someone who may not read equipment knows an asset by having had a job on it. */
export async function fieldAsset(ctx: Context, { id }: { id: number }): Promise<FieldAsset> {
  const mayRead = scope(ctx.actor, 'equipment:read', {
    contract: 'equipment.contract_id',
    subtree: (contains) => contains('properties.lft'),
  });
  const ofAsset = jobsInScope(ctx).where('equipment_id', '=', id);
  const asset = await ctx.db
    .selectFrom('equipment')
    .innerJoin('properties', 'properties.id', 'equipment.property_id')
    .select([
      'equipment.id',
      'equipment.contract_id',
      'equipment_tag',
      'equipment.name',
      'equipment.status',
      'root_path',
      'lft',
    ])
    .where('equipment.id', '=', id)
    .where(sql<boolean>`(${mayRead} or exists ${ofAsset})`)
    .executeTakeFirst();
  if (!asset) notFound('asset');
  const jobs = await ofAsset
    .where(canBeDoneToday(ctx))
    .orderBy('planned_date')
    .limit(limits.fieldJobs)
    .execute();
  return { ...asset, jobs: await fieldJobs(ctx, idsOf(jobs)) };
}
