import { addDays, formatCount, limits, wallClock } from '@precinct/shared-api';
import { type Assignees, openJobStatuses } from '@precinct/shared-api/jobs';
import { sql } from 'kysely';
import { type Context, groupBy, refuse, updateRecord } from '../../../platform';
import { type IsWorkingDay, type Subject, subjectsOf, workingDays } from '../../contracts';
import { statusIn } from '../job-list';
import { addJobs, insertJobs, type JobTerms, type NewJob } from '../planning/add-jobs';
import { uncoveredPlaces } from '../planning/assign-jobs';
import { currentRules, type Programme } from '../planning/programme';
import { nextFloating, occurrences, offNonWorkingDay } from './recurrence';
import { addNewSubjects, type StoredSchedule } from './schedule-subjects';

const BATCH = 5_000;

type Member = Subject & { start_date: string };

interface Run {
  schedule: StoredSchedule;
  terms: JobTerms;
  members: Member[];
  until: string;
  isWorkingDay: IsWorkingDay;
}

/** A job that would be past its tolerance already is not made. */
const earliestDate = ({ today, tolerance_days }: Programme): string => addDays(today, -tolerance_days);

async function generateFixed(
  ctx: Context,
  { schedule, terms, members, until, isWorkingDay }: Run,
): Promise<number[]> {
  const days = groupBy(members, ({ start_date }) => start_date)
    .flatMap((group) =>
      occurrences(schedule, group[0].start_date, schedule.end_date, isWorkingDay)
        .filter(
          ({ occurrence_date, planned_date }) =>
            occurrence_date <= until && planned_date >= earliestDate(terms.programme),
        )
        .map((occurrence) => ({ ...occurrence, group })),
    )
    .sort((a, b) => a.planned_date.localeCompare(b.planned_date));
  const total = days.reduce((sum, { group }) => sum + group.length, 0);
  if (total > limits.generatedJobs)
    refuse(
      `That period has ${formatCount(total, ['job', 'jobs'])}. Choose an earlier date, which gives at most ${limits.generatedJobs.toLocaleString('en')}`,
      'until',
    );

  const ids: number[] = [];
  let batch: (Subject & { occurrence_date: string; planned_date: string })[] = [];
  let done = 0;
  for (const [at, { group, ...dates }] of days.entries()) {
    for (const member of group) batch.push({ ...member, ...dates });
    if (batch.length < BATCH && at < days.length - 1) continue;
    if (total > BATCH) await ctx.progress?.({ step: 'Making jobs', done, total });
    const column = (key: keyof (typeof batch)[number]): unknown[] => batch.map((job) => job[key]);
    const missing = sql`(
      select *, null::int as previous_job_id, null::timestamptz as completed_at
      from unnest(
        ${column('equipment_id')}::int[], ${column('property_id')}::int[], ${column('occurrence_date')}::text[]::date[], ${column('planned_date')}::text[]::date[]
      ) as wanted (equipment_id, property_id, occurrence_date, planned_date)
      where (
        select id from jobs where schedule_id = ${schedule.id}
          and subject_id = coalesce(wanted.equipment_id, wanted.property_id) and occurrence_date = wanted.occurrence_date
      ) is null
    )`;
    for (const id of await insertJobs(ctx, terms, missing)) ids.push(id);
    done += batch.length;
    batch = [];
  }
  return ids;
}

/** Each asset has one open job. This makes the first, and the next after one that expired or was cancelled. */
async function generateFloating(
  ctx: Context,
  { schedule, terms, members, until, isWorkingDay }: Run,
): Promise<number[]> {
  const { today, contract } = terms.programme;
  const latest = await ctx.db
    .selectFrom('jobs')
    .distinctOn('subject_id')
    .select([
      'subject_id',
      'occurrence_date',
      'completed_at',
      sql<boolean>`bool_or(${statusIn(openJobStatuses)}) over (partition by subject_id)`.as('has_open'),
    ])
    .where('schedule_id', '=', schedule.id)
    .orderBy('subject_id')
    .orderBy('occurrence_date', 'desc')
    .execute();
  const lastOf = new Map(latest.map((job) => [job.subject_id, job]));
  const jobs = members.flatMap(({ subject_id, equipment_id, property_id, start_date }): NewJob[] => {
    const last = lastOf.get(subject_id);
    if (last?.has_open) return [];
    const doneOn = last?.completed_at ? wallClock(last.completed_at, contract.time_zone).date : undefined;
    const byRule = last
      ? nextFloating(schedule, doneOn ?? last.occurrence_date, last.occurrence_date)
      : start_date;
    const occurrence_date = byRule < earliestDate(terms.programme) ? today : byRule;
    const planned_date = offNonWorkingDay(occurrence_date, schedule, isWorkingDay);
    return occurrence_date <= until ? [{ equipment_id, property_id, occurrence_date, planned_date }] : [];
  });
  return addJobs(ctx, terms, jobs);
}

/** Makes the jobs that a schedule lacks up to a date, and answers their ids. The caller holds `lockProgramme`. */
export async function generateJobs(
  ctx: Context,
  programme: Programme,
  schedule: StoredSchedule,
  options: { until?: string | null; assignees?: Assignees } = {},
): Promise<number[]> {
  const { assignees } = options;
  const until = options.until && options.until < schedule.end_date ? options.until : schedule.end_date;
  if (schedule.covers_all) await addNewSubjects(ctx, schedule);
  const stored = await ctx.db
    .selectFrom('schedule_subjects')
    .select(['subject_id', 'start_date'])
    .where('schedule_id', '=', schedule.id)
    .execute();
  const starts = new Map(stored.map(({ subject_id, start_date }) => [subject_id, start_date]));
  const subjects = await ctx.db.selectFrom(subjectsOf(programme.id).as('subject')).selectAll().execute();
  const members = subjects.flatMap((subject) =>
    starts.has(subject.subject_id) ? { ...subject, start_date: starts.get(subject.subject_id) ?? '' } : [],
  );
  if (assignees?.supplier_id) {
    const [outside] = (
      await uncoveredPlaces(
        ctx,
        programme.contract_id,
        assignees.supplier_id,
        members.map(({ property_id }) => property_id),
      )
    ).values();
    if (outside) refuse(`No Active contract of this supplier covers ${outside}`, 'supplier_id');
  }

  const run: Run = {
    schedule,
    members,
    until,
    terms: {
      programme,
      assignees,
      origin: 'Schedule',
      schedule_id: schedule.id,
      job_rule_id: await currentRules(ctx, programme),
    },
    isWorkingDay: await workingDays(ctx, programme.contract, schedule.operating_hour_id),
  };
  const ids = await (schedule.is_floating ? generateFloating(ctx, run) : generateFixed(ctx, run));
  if (until > (schedule.generated_until ?? '') && until >= schedule.start_date)
    await updateRecord(ctx, 'schedules', { id: schedule.id }, { generated_until: until });
  return ids;
}
