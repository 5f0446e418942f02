import { addDays, addMonths, startOfMonth, weekdayOf } from '@precinct/shared-api';
import {
  CALENDAR_ROWS,
  calendarApi,
  type CalendarInput,
  calendarSlots,
  type JobStatus,
  type RunsheetCalendar,
  type SlotJobs,
} from '@precinct/shared-api/jobs';
import { sql } from 'kysely';
import { type Condition, type Context, given, holdsText, type Route, route, withIds } from '../../platform';
import { jobScope, jobsWhere, ON_LIFTS, statusIn } from './job-list';

const BY_ATTENTION: JobStatus[] = [
  'Expired',
  'Pending',
  'Due',
  'Started',
  'End',
  'Planned',
  'Completed',
  'Verified',
];

const SUBJECTS = {
  equipment_id: sql`(select equipment.id, equipment_tag as name, root_path as detail from equipment join properties on properties.id = property_id)`,
  property_id: sql`(select own.id, own.name, parent.root_path as detail from properties own left join properties parent on parent.id = own.parent_id)`,
};

/** A block can be in several contracts, which only their names tell apart. */
const PLACES_OF_ANY_CONTRACT = sql`(
  select own.id, own.name, concat_ws(' · ', contracts.name, parent.root_path) as detail
  from properties own join contracts on contracts.id = own.contract_id left join properties parent on parent.id = own.parent_id
)`;

function slotsOf({ view, date }: CalendarInput): RunsheetCalendar['slots'] {
  const startOf = (index: number): string => {
    if (view === 'month') return addMonths(startOfMonth(date), index);
    return view === 'week' ? addDays(date, 1 - weekdayOf(date) + 7 * index) : addDays(date, index);
  };
  return Array.from({ length: calendarSlots[view] }, (_, index) => ({
    from: startOf(index),
    to: addDays(startOf(index + 1), -1),
  }));
}

async function readCalendar(
  { db }: Context,
  by: keyof typeof SUBJECTS,
  inScope: Condition,
  input: CalendarInput,
): Promise<RunsheetCalendar> {
  const slots = slotsOf(input);
  const words = (input.search ?? '').split(/\s+/).filter(Boolean).slice(0, 10);
  const isFound = sql.join(
    [sql`true`, ...words.map((word) => holdsText(sql`concat_ws(' ', name, detail)`, word))],
    sql` and `,
  );
  const subjects = by === 'property_id' && !input.contract_id ? PLACES_OF_ANY_CONTRACT : SUBJECTS[by];
  const subject = sql.id('jobs', by);
  const isShown = sql<boolean>`${inScope} and ${statusIn(BY_ATTENTION)} and ${subject} is not null
    and planned_date between ${slots[0]?.from}::text::date and ${slots.at(-1)?.to}::text::date
    and ${given('jobs.contract_id', input.contract_id)} and ${given('jobs.maintenance_id', input.maintenance_id)}
    ${words.length > 0 ? sql`and ${subject} in (select id from ${subjects} found where ${isFound})` : sql``}`;
  const slot = sql<number>`width_bucket(planned_date, ${slots.map(({ from }) => from)}::text[]::date[]) - 1`;

  const totals = await db
    .selectFrom('jobs')
    .select(({ fn }) => [slot.as('slot'), fn.countAll<number>().as('total')])
    .where(isShown)
    .groupBy(sql`1`)
    .execute();
  const { rows } = await sql<{ id: number; name: string; detail: string | null; total: number }>`
    select *, count(*) over () as total from ${subjects} subject where id in (select ${subject} from jobs where ${isShown})
    order by ${by === 'property_id' ? sql`detail nulls first,` : sql``} name, id limit ${CALENDAR_ROWS} offset ${((input.page ?? 1) - 1) * CALENDAR_ROWS}
  `.execute(db);
  const cells = await sql<Omit<SlotJobs, 'type'>>`
    select distinct on (subject_id, slot) *, count(*) over (partition by subject_id, slot) as total from (
      select ${subject} as subject_id, ${slot} as slot, jobs.id as job_id, job_number, job_status, planned_date, programmes.name as maint_description
      from jobs join programmes on programmes.id = maintenance_id where ${isShown} and ${withIds(
        rows.map(({ id }) => id),
        `jobs.${by}`,
      )}
    ) shown
    order by subject_id, slot, array_position(${BY_ATTENTION}::text[], job_status), planned_date, job_id
  `.execute(db);
  return {
    slots,
    [by === 'property_id' ? 'propertyItems' : 'equipmentItems']: rows,
    total: rows[0]?.total ?? 0,
    totals: slots.map((_, index) => totals.find((one) => one.slot === index)?.total ?? 0),
    jobItems: cells.rows.map((cell) => ({ ...cell, type: cell.total > 1 ? 'Overlap' : 'Single' })),
  };
}

export const calendarRoutes: Route[] = [
  route(calendarApi.equipment, (ctx, input) => readCalendar(ctx, 'equipment_id', jobScope(ctx.actor), input)),
  route(calendarApi.property, (ctx, input) => readCalendar(ctx, 'property_id', jobScope(ctx.actor), input)),
  route(calendarApi.lifts, (ctx, input) =>
    readCalendar(
      ctx,
      'equipment_id',
      sql<boolean>`${jobsWhere(ctx.actor, 'lift_inspection_scheduling:read')} and ${ON_LIFTS}`,
      input,
    ),
  ),
];
