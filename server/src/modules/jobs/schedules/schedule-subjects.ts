import { addDays, formatCount, formatDate } from '@precinct/shared-api';
import { sql } from 'kysely';
import { type Condition, type Context, groupBy, refuse, type Stored, withIds } from '../../../platform';
import { type Subject, subjectsOf } from '../../contracts';

export type StoredSchedule = Stored<'schedules'>;
type Period = Pick<StoredSchedule, 'maintenance_id' | 'start_date' | 'end_date'> & { id?: number };

/** `subject` is in another of the programme's schedules during this one's period. */
export function isScheduledElsewhere(
  { id = 0, maintenance_id, start_date, end_date }: Period,
  column = 'subject.subject_id',
): Condition {
  return sql<boolean>`${sql.ref(column)} in (
    select subject_id from schedule_subjects join schedules other on other.id = schedule_id
    where other.maintenance_id = ${maintenance_id} and other.id <> ${id}
      and other.start_date <= ${end_date}::text::date and other.end_date >= ${start_date}::text::date
  )`;
}

/** One programme's schedules change, and make jobs, one at a time. */
export async function lockProgramme({ db }: Context, id: number): Promise<void> {
  await sql`select pg_advisory_xact_lock(hashtext('schedules'), ${id})`.execute(db);
}

type Candidate = Subject & { name: string; is_taken: boolean; is_own: boolean };

function candidates({ db }: Context, schedule: StoredSchedule, condition: Condition): Promise<Candidate[]> {
  return db
    .selectFrom(subjectsOf(schedule.maintenance_id).as('subject'))
    .innerJoin('properties', 'properties.id', 'subject.property_id')
    .leftJoin('equipment', 'equipment.id', 'subject.equipment_id')
    .selectAll('subject')
    .select([
      sql<string>`coalesce(equipment_tag, properties.name)`.as('name'),
      sql<boolean>`${isScheduledElsewhere(schedule)}`.as('is_taken'),
      sql<boolean>`subject.subject_id in (select subject_id from schedule_subjects where schedule_id = ${schedule.id})`.as(
        'is_own',
      ),
    ])
    .where(condition)
    .orderBy('root_path')
    .orderBy('name')
    .execute();
}

/** Those at one place start on the same day, so that one visit serves them all. */
async function addSubjects({ db }: Context, schedule: StoredSchedule, subjects: Subject[]): Promise<void> {
  const places = groupBy(subjects, ({ property_id }) => property_id);
  const rows = places.flatMap((here, at) =>
    here.map(({ equipment_id, property_id }) => ({
      equipment_id,
      property_id: equipment_id ? null : property_id,
      start_date: addDays(schedule.start_date, Math.floor((at * schedule.spread_days) / places.length)),
    })),
  );
  await sql`
    insert into schedule_subjects (schedule_id, equipment_id, property_id, start_date)
    select ${schedule.id}, equipment_id, property_id, start_date
    from jsonb_to_recordset(${JSON.stringify(rows)}) as given (equipment_id int, property_id int, start_date date)
  `.execute(db);
}

/** A schedule that covers all takes in what its programme has gained. */
export async function addNewSubjects(ctx: Context, schedule: StoredSchedule): Promise<void> {
  const found = await candidates(ctx, schedule, sql.lit(true));
  await addSubjects(
    ctx,
    schedule,
    found.filter(({ is_taken, is_own }) => !is_taken && !is_own),
  );
}

/** Gives a schedule these assets or places, or all that are free. With `restarts`, those that it has get new first dates too. */
export async function setSubjects(
  ctx: Context,
  schedule: StoredSchedule,
  ids: number[],
  { field, restarts }: { field: string; restarts: boolean },
): Promise<void> {
  const { covers_all, id } = schedule;
  const found = await candidates(
    ctx,
    schedule,
    covers_all ? sql.lit(true) : withIds(ids, 'subject.subject_id'),
  );
  const own = await ctx.db
    .selectFrom('schedule_subjects')
    .select('subject_id')
    .where('schedule_id', '=', id)
    .execute();
  const known = new Set([...found, ...own].map(({ subject_id }) => subject_id));
  if (!covers_all && ids.some((one) => !known.has(one)))
    refuse('Choose only from what the programme is for', field);

  const [taken, ...more] = found.filter(({ is_taken, is_own }) => is_taken && (is_own || !covers_all));
  const period = `between ${formatDate(schedule.start_date)} and ${formatDate(schedule.end_date)}`;
  if (taken) {
    const others = more.length > 0 ? ` and ${formatCount(more.length, ['other', 'others'])} are` : ' is';
    refuse(
      `${taken.name}${others} in another schedule of this programme ${period}`,
      covers_all ? 'end_date' : field,
    );
  }
  const wanted = found.filter(({ is_taken }) => !is_taken);
  if (wanted.length === 0 && found.length > 0)
    refuse(`All that the programme is for is scheduled already ${period}`, 'start_date');
  if (wanted.length === 0 && !covers_all) refuse('Choose at least one, or let the schedule cover all', field);

  const kept = restarts ? [] : wanted.map(({ subject_id }) => subject_id);
  await ctx.db
    .deleteFrom('schedule_subjects')
    .where('schedule_id', '=', id)
    .where(sql<boolean>`not ${withIds(kept, 'subject_id')}`)
    .execute();
  await addSubjects(
    ctx,
    schedule,
    wanted.filter(({ is_own }) => restarts || !is_own),
  );
}
