import { addDays, anyOf, wallClock } from '@precinct/shared-api';
import type { SheetEntry } from '@precinct/shared-api/checklists';
import { jobActionsApi, jobChecklistsApi, jobsApi, type JobStatus } from '@precinct/shared-api/jobs';
import { type Context, groupBy, instantOf, type SystemContext } from '../platform';
import { call } from './call';
import type { PersonKey } from './people';
import { pumpPicture, signature } from './pictures';
import { PLAN_DAYS } from './plan-maintenance';
import { DEMO_ZONE } from './set-up-estates';
import { HOUR, type Step } from './steps';

const CREWS: Record<string, PersonKey> = {
  'Monthly lift service': 'lifts',
  'Quarterly pump service': 'technician',
  'Weekly block inspection': 'officer',
  'Repaint lift lobbies': 'rival',
};

/** By the entry's first word: the usual answer, and now and then a failing one. */
const READINGS: Record<string, [good: string, bad?: string]> = {
  Levelling: ['3', '14'],
  Ropes: ['Good'],
  Bearing: ['Quiet'],
  Discharge: ['4.2', '2.4'],
  Running: ['8.1'],
  All: ['Yes', 'No'],
};

interface DueJob {
  id: number;
  order_id: number | null;
  checklist_id: number | null;
  pre_condition_id: number | null;
  number_of_required_signature: number;
}

function jobsOn({ db }: Context, date: string, programme: string): Promise<DueJob[]> {
  return db
    .selectFrom('jobs')
    .innerJoin('programmes', 'programmes.id', 'jobs.maintenance_id')
    .innerJoin('contracts', 'contracts.id', 'jobs.contract_id')
    .innerJoin('job_rules', 'job_rules.id', 'jobs.job_rule_id')
    .select(['jobs.id', 'order_id', 'checklist_id', 'pre_condition_id', 'number_of_required_signature'])
    .where((where) => where.and({ planned_date: date, 'programmes.name': programme }))
    .where('contracts.code', 'like', 'HBS-%')
    .where('job_status', 'in', ['Planned', 'Due'])
    .orderBy('jobs.id')
    .execute();
}

async function setStatus(
  ctx: Context,
  jobs: Pick<DueJob, 'id' | 'order_id'>[],
  job_status: JobStatus & ('Started' | 'Completed' | 'Verified'),
): Promise<void> {
  for (const group of groupBy(jobs, ({ order_id }) => order_id))
    await call(ctx, jobActionsApi.setStatus, {
      ids: group.map(({ id }) => id),
      order_id: group[0].order_id ?? undefined,
      job_status,
    });
}

async function fillIn(
  ctx: Context,
  { id: job_id, checklist_id, pre_condition_id, number_of_required_signature }: DueJob,
  fails: boolean,
): Promise<void> {
  if (pre_condition_id) await call(ctx, jobChecklistsApi.answerPreCondition, { job_id, auto_fill: true });
  if (!checklist_id) return;
  const all: Pick<SheetEntry, 'id' | 'label' | 'kind'>[] = await ctx.db
    .selectFrom('checklist_copy_entries')
    .selectAll()
    .where('checklist_copy_id', '=', checklist_id)
    .execute();
  const entries = all.flatMap(({ id, label }) => {
    const [good, bad] = READINGS[label.split(' ')[0] ?? ''] ?? [];
    return good ? { id, value: (fails && bad) || good } : [];
  });
  await call(ctx, jobChecklistsApi.answer, { job_id, entries, auto_fill: true });
  if (number_of_required_signature === 0) return;

  for (const { id, kind } of all.filter(({ kind }) => kind === 'Photo' || kind === 'Signature'))
    await call(ctx, jobChecklistsApi.saveEvidence, {
      id,
      job_id,
      photos: [await (kind === 'Photo' ? pumpPicture() : signature())],
    });
  await call(ctx, jobsApi.saveRemark, {
    id: job_id,
    remark_type: 'JobActionTaken',
    preset_actions: ['Greased the bearings'],
  });
  await call(ctx, jobsApi.saveRemark, {
    id: job_id,
    remark_type: 'Signature',
    description: 'Hamid Rahman',
    photos: [await signature()],
  });
}

/** Each crew does its jobs on their days, but for a few. An officer verifies them a few days later. */
export function jobSteps(system: SystemContext): Step[] {
  const today = wallClock(system.now, DEMO_ZONE).date;
  const steps: Step[] = [];
  let count = 0;
  for (let days = -PLAN_DAYS; days <= 0; days += 1) {
    const date = addDays(today, days);
    const midnight = instantOf(date, DEMO_ZONE).getTime();
    for (const [programme, by] of Object.entries(CREWS)) {
      async function visit(ctx: Context): Promise<void> {
        const jobs = (await jobsOn(ctx, date, programme)).filter(() => ++count % 19 !== 0);
        // The latest visits are still under way.
        if (days >= -1)
          return setStatus(
            ctx,
            jobs.filter((job) => !job.pre_condition_id).slice(0, by === 'lifts' ? 1 : 2),
            'Started',
          );
        for (const job of jobs) await fillIn(ctx, job, job.id % 11 === 0);
        await setStatus(ctx, jobs, 'Completed');
      }
      steps.push({ at: midnight + 11 * HOUR, by, act: visit });
    }
    async function verify(ctx: Context): Promise<void> {
      const { items } = await call(ctx, jobsApi.list, { filter: { job_status: anyOf(['Completed']) } });
      await setStatus(ctx, items, 'Verified');
    }
    if (days % 7 === -5) steps.push({ at: midnight + 16 * HOUR, by: 'officer', act: verify });
  }
  return steps;
}
