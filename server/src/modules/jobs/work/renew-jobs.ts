import { openJobStatuses } from '@precinct/shared-api/jobs';
import { sql } from 'kysely';
import { type Context, type Group, groupBy, withIds } from '../../../platform';
import { subjectsOf, workingDays } from '../../contracts';
import { statusIn } from '../job-list';
import { addJobs } from '../planning/add-jobs';
import { assigneesOf, type Programme, requireProgramme } from '../planning/programme';
import {
  nextFloating,
  type Occurrence,
  occurrences,
  offNonWorkingDay,
  stepFrom,
} from '../schedules/recurrence';
import { lockProgramme } from '../schedules/schedule-subjects';
import { has, type JobState } from './job-state';

type DoneJob = JobState & { done_on: string };

interface Renewal {
  nextOf: (job: DoneJob) => Occurrence | undefined;
  /** An asset has one open job at a time. */
  isSingle: boolean;
}

/** A job without a schedule recurs as its programme does. */
function byProgramme({ interval }: Programme): Renewal {
  function nextOf(job: DoneJob): Occurrence | undefined {
    if (!interval || !has(job, 'auto_renew_job')) return undefined;
    const floats = has(job, 'last_activity_to_upcoming_activity');
    const date = floats
      ? nextFloating(interval, job.done_on, job.occurrence_date)
      : stepFrom(job.occurrence_date, interval);
    return { occurrence_date: date, planned_date: date };
  }
  return { nextOf, isSingle: true };
}

/** A floating schedule always goes on. A fixed one gets its next date early if the rate renews its jobs. */
async function bySchedule(
  ctx: Context,
  programme: Programme,
  jobs: Group<DoneJob>,
  id: number,
): Promise<Renewal> {
  const schedule = await ctx.db
    .selectFrom('schedules')
    .selectAll()
    .where('id', '=', id)
    .executeTakeFirstOrThrow();
  const members = await ctx.db
    .selectFrom('schedule_subjects')
    .select(['subject_id', 'start_date'])
    .where('schedule_id', '=', id)
    .where(
      withIds(
        jobs.map(({ subject_id }) => subject_id),
        'subject_id',
      ),
    )
    .execute();
  const starts = new Map(members.map(({ subject_id, start_date }) => [subject_id, start_date]));
  const isWorkingDay = await workingDays(ctx, programme.contract, schedule.operating_hour_id);
  const datesFrom = new Map<string, Occurrence[]>();

  function nextOf(job: DoneJob): Occurrence | undefined {
    const start = starts.get(job.subject_id);
    if (!start || !(schedule.is_floating || has(job, 'auto_renew_job'))) return undefined;
    if (schedule.is_floating) {
      const date = nextFloating(schedule, job.done_on, job.occurrence_date);
      return date <= schedule.end_date
        ? { occurrence_date: date, planned_date: offNonWorkingDay(date, schedule, isWorkingDay) }
        : undefined;
    }
    if (!datesFrom.has(start))
      datesFrom.set(start, occurrences(schedule, start, schedule.end_date, isWorkingDay));
    return datesFrom.get(start)?.find(({ occurrence_date }) => occurrence_date > job.occurrence_date);
  }
  return { nextOf, isSingle: schedule.is_floating };
}

async function renewGroup(ctx: Context, jobs: Group<DoneJob>): Promise<void> {
  const [first] = jobs;
  const { maintenance_id, schedule_id } = first;
  const programme = await requireProgramme(ctx, maintenance_id, { toRead: true });
  if (!programme.active || programme.contract.status !== 'Active') return;
  const { nextOf, isSingle } = schedule_id
    ? await bySchedule(ctx, programme, jobs, schedule_id)
    : byProgramme(programme);
  const wanted = jobs.flatMap((job) => {
    const next = nextOf(job);
    return next ? { ...next, subject_id: job.subject_id, previous_job_id: job.id } : [];
  });
  if (wanted.length === 0) return;

  await lockProgramme(ctx, maintenance_id);
  const isOwn = sql`maintenance_id = ${maintenance_id} and ${programme.equipment_group_id ? sql`jobs.equipment_id` : sql`jobs.property_id`} = wanted.subject_id`;
  const { rows } = await sql<
    Occurrence & { equipment_id: number | null; property_id: number; previous_job_id: number }
  >`
    select distinct on (wanted.subject_id${isSingle ? sql`` : sql`, occurrence_date`}) wanted.*, subject.equipment_id, subject.property_id
    from jsonb_to_recordset(${JSON.stringify(wanted)}) as wanted (subject_id int, previous_job_id int, occurrence_date date, planned_date date)
    join ${subjectsOf(maintenance_id)} subject on subject.subject_id = wanted.subject_id
    where not exists (select from jobs where jobs.previous_job_id = wanted.previous_job_id)
      and not exists (
        select from jobs where ${isOwn} and (jobs.occurrence_date = wanted.occurrence_date or (${sql.lit(isSingle)} and ${statusIn(openJobStatuses)}))
      )
  `.execute(ctx.db);
  await addJobs(ctx, { programme, schedule_id, origin: 'Renewal', assignees: first }, rows);
}

/** Gives each completed job the one successor that its schedule or its rate asks for. */
export async function renewJobs(ctx: Context, jobs: DoneJob[]): Promise<void> {
  const recurring = jobs.filter(({ origin }) => origin !== 'Project' && origin !== 'Clone');
  const latestFirst = recurring.toSorted((a, b) => b.occurrence_date.localeCompare(a.occurrence_date));
  for (const group of groupBy(latestFirst, (job) => [job.maintenance_id, job.schedule_id, assigneesOf(job)]))
    await renewGroup(ctx, group);
}
