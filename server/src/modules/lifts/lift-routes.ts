import { type BulkResult, type ParsedInputOf } from '@precinct/shared-api';
import { liftsApi } from '@precinct/shared-api/lifts';
import { sql } from 'kysely';
import { type Context, refuse, type Route, route, whyNotAllowed } from '../../platform';
import { addJobs, defineJobImport, lockProgramme, requireProgramme, stepFrom, TAG } from '../jobs';
import { liftList } from './lift-list';
import { printAges } from './print-ages';
import { printMaintenanceRecords } from './print-records';

async function scheduleInspections(
  ctx: Context,
  { planned_date, ...selection }: ParsedInputOf<typeof liftsApi.scheduleInspections>,
): Promise<BulkResult> {
  // So that two officers who select the same lift plan one job.
  await lockProgramme(ctx, selection.maintenance_id);
  return liftList.bulk(ctx, selection, {
    columns: ['id', 'contract_id', 'lft', 'property_id', 'coming_job', 'last_activity'],
    whyNot: (lift) =>
      whyNotAllowed(ctx.actor, 'lift_inspection_scheduling:create', lift) ??
      (planned_date || lift.last_activity ? undefined : 'It has no last activity to count from. Give a date'),
    async run(lifts) {
      const programme = await requireProgramme(ctx, selection.maintenance_id);
      const { today, interval, name } = programme;
      if (planned_date && planned_date < today) refuse('Choose today or a later date', 'planned_date');
      const jobs = lifts.map(({ id, property_id, last_activity }) => {
        const date =
          planned_date ??
          stepFrom(
            last_activity ?? today,
            interval ?? refuse(`${name} is done as required. Give a date`, 'planned_date'),
          );
        return { equipment_id: id, property_id, planned_date: date < today ? today : date };
      });
      return { total: (await addJobs(ctx, { programme, origin: 'One-off' }, jobs)).length, skipped: [] };
    },
  });
}

export const liftRoutes: Route[] = [
  route(liftsApi.list, liftList.page),
  route(liftsApi.export, liftList.export),
  route(liftsApi.scheduleInspections, scheduleInspections, { writesInBulk: true }),
  route(liftsApi.ageReport, printAges),
  route(liftsApi.bcaReport, printMaintenanceRecords),

  route(liftsApi.manufacturers, async (ctx, params) => {
    const { rows } = await sql<{ name: string | null; total: number }>`
      select manufacturer as name, count(*) as total from ${await liftList.matching(ctx, params)} lifts group by 1 order by 2 desc, 1
    `.execute(ctx.db);
    return { items: rows, total: rows.length };
  }),

  ...defineJobImport(liftsApi.importHistory, {
    kind: 'Back-dated jobs',
    subject: TAG,
    permissions: ['lift_inspection_scheduling:create'],
    isHistory: true,
  }).routes,
];
