import { type BulkResult, limits, type ParsedInputOf } from '@precinct/shared-api';
import {
  assetSchedulesApi,
  type Generated,
  propertySchedulesApi,
  recurrenceInput,
  type SubjectSelection,
} from '@precinct/shared-api/jobs';
import { sql } from 'kysely';
import {
  type Context,
  type List,
  refuse,
  type Route,
  route,
  whyNotAllowed,
  withIds,
} from '../../../platform';
import { idsOf, outcome } from '../job-list';
import { requireProgramme } from '../planning/programme';
import { generateJobs } from './generate-jobs';
import { saveSchedule } from './save-schedule';
import { isScheduledElsewhere, lockProgramme } from './schedule-subjects';
import { assetScheduleList, propertyScheduleList } from './subject-lists';

type SubjectRow = { id: number; contract_id: number; lft: string; coming_job: number | null };
type Params = Pick<SubjectSelection, 'contract_id'> & { maintenance_id?: number };

/** An officer with part of an estate can schedule that part. */
async function scheduleSelected<Row extends SubjectRow>(
  ctx: Context,
  list: List<Row, Params>,
  { start_date, end_date, spread_days, ...selection }: ParsedInputOf<typeof assetSchedulesApi.schedule>,
): Promise<BulkResult & Generated> {
  let created = 0;
  const result = await list.bulk(ctx, selection, {
    columns: ['id', 'contract_id', 'lft', 'coming_job'],
    whyNot: (row) => whyNotAllowed(ctx.actor, 'maintenance_schedule:create', row),
    async run(rows) {
      await lockProgramme(ctx, selection.maintenance_id);
      const programme = await requireProgramme(ctx, selection.maintenance_id);
      const interval =
        programme.interval ??
        refuse(`${programme.name} is done as required. Give it a schedule of its own, or import its jobs`);
      const period = { maintenance_id: programme.id, start_date, end_date };
      const free = await sql<{
        id: number;
      }>`select id from unnest(${idsOf(rows)}::int[]) id where not ${isScheduledElsewhere(period, 'id')}`.execute(
        ctx.db,
      );
      const ids = idsOf(free.rows);
      if (ids.length > 0) {
        const rule = recurrenceInput.parse({ ...interval, is_floating: programme.floats });
        const schedule = await saveSchedule(ctx, programme, {
          ...rule,
          ...period,
          spread_days,
          covers_all: false,
          equipment_list: ids,
          property_list: ids,
        });
        created = (await generateJobs(ctx, programme, schedule)).length;
      }
      return outcome(rows, ids, 'It is in a schedule of this programme during that period');
    },
  });
  return { ...result, created, orders: [] };
}

async function countScheduled<Row extends SubjectRow>(
  ctx: Context,
  list: List<Row, Params>,
  selection: SubjectSelection,
): Promise<{ total: number }> {
  const ids = idsOf(await list.selected(ctx, selection, limits.bulkRows));
  const { id, today } = await requireProgramme(ctx, selection.maintenance_id, { toRead: true });
  const isScheduled = isScheduledElsewhere(
    { maintenance_id: id, start_date: today, end_date: 'infinity' },
    'id',
  );
  const { rows } = await sql<{
    total: number;
  }>`select count(*) as total from unnest(${ids}::int[]) id where ${isScheduled}`.execute(ctx.db);
  return { total: rows[0]?.total ?? 0 };
}

const selectedAssets = async (ctx: Context, selection: SubjectSelection): Promise<number[]> =>
  idsOf(await assetScheduleList.selected(ctx, selection, limits.bulkRows));

export const subjectRoutes: Route[] = [
  route(assetSchedulesApi.list, assetScheduleList.page),
  route(assetSchedulesApi.export, assetScheduleList.export),
  route(assetSchedulesApi.schedule, (ctx, input) => scheduleSelected(ctx, assetScheduleList, input), {
    writesInBulk: true,
  }),
  route(propertySchedulesApi.list, propertyScheduleList.page),
  route(propertySchedulesApi.export, propertyScheduleList.export),
  route(propertySchedulesApi.schedule, (ctx, input) => scheduleSelected(ctx, propertyScheduleList, input), {
    writesInBulk: true,
  }),

  route(assetSchedulesApi.countScheduled, (ctx, input) => countScheduled(ctx, assetScheduleList, input)),
  route(propertySchedulesApi.countScheduled, (ctx, input) =>
    countScheduled(ctx, propertyScheduleList, input),
  ),

  route(assetSchedulesApi.countExpired, async (ctx, selection) =>
    ctx.db
      .selectFrom('jobs')
      .select(({ fn }) => fn.countAll<number>().as('total'))
      .where(withIds(await selectedAssets(ctx, selection), 'equipment_id'))
      .where('maintenance_id', '=', selection.maintenance_id)
      .where('job_status', '=', 'Expired')
      .executeTakeFirstOrThrow(),
  ),
];
