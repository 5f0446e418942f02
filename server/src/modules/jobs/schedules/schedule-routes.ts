import { addDays, addMonths, type BulkResult, type ParsedInputOf } from '@precinct/shared-api';
import { type Generated, schedulesApi } from '@precinct/shared-api/jobs';
import { sql } from 'kysely';
import {
  authorize,
  type Context,
  deleteRecords,
  isStaff,
  lockRecord,
  notFound,
  refuse,
  requireContract,
  type Route,
  route,
  whyNotAllowed,
  withIds,
} from '../../../platform';
import { workingDays } from '../../contracts';
import { idsOf } from '../job-list';
import { isAssigned } from '../planning/add-jobs';
import { checkAssignees } from '../planning/assign-jobs';
import { deleteUntouched } from '../planning/delete-jobs';
import { UNTOUCHED } from '../planning/job-conditions';
import { orderJobs } from '../planning/preventive-orders';
import { assigneesOf, type Programme, requireProgramme } from '../planning/programme';
import { generateJobs } from './generate-jobs';
import { occurrences } from './recurrence';
import { checkedRule, saveSchedule } from './save-schedule';
import { scheduleDetail, scheduleList } from './schedule-list';
import { lockProgramme } from './schedule-subjects';

const PREVIEW_DATES = 24;
const IN_BULK = { writesInBulk: true };

/** A schedule can reach the whole contract, so changing one takes a duty on all of it. */
async function openProgramme(
  ctx: Context,
  action: 'create' | 'update',
  key: { contract_id: number; maintenance_id: number },
): Promise<Programme> {
  await requireContract(ctx, key.contract_id);
  authorize(ctx.actor, `maintenance_schedule:${action}`, { contract_id: key.contract_id });
  await lockProgramme(ctx, key.maintenance_id);
  return requireProgramme(ctx, key.maintenance_id, { contract_id: key.contract_id });
}

async function generate(
  ctx: Context,
  { ids, until, raise_work_order, ...input }: ParsedInputOf<typeof schedulesApi.generate>,
): Promise<Generated> {
  const programme = await openProgramme(ctx, 'update', input);
  const assignees = isAssigned(input) ? assigneesOf(input) : undefined;
  if (assignees) await checkAssignees(ctx, programme.contract_id, assignees);
  const schedules = await ctx.db
    .selectFrom('schedules')
    .selectAll()
    .where('maintenance_id', '=', programme.id)
    .where(ids ? withIds(ids) : sql.lit(true))
    .orderBy('id')
    .execute();
  if (schedules.length === 0) refuse(ids ? 'Please select a item' : `${programme.name} has no schedule yet`);
  const made: number[][] = [];
  for (const schedule of schedules)
    made.push(await generateJobs(ctx, programme, schedule, { until, assignees }));
  return { created: made.flat().length, orders: raise_work_order ? await orderJobs(ctx, made.flat()) : [] };
}

async function clone(
  ctx: Context,
  { contract_id, items, maintenance_id, ...period }: ParsedInputOf<typeof schedulesApi.clone>,
): Promise<BulkResult> {
  for (const id of new Set(items)) {
    const source = await scheduleDetail(ctx, { id, contract_id });
    const programme = await openProgramme(ctx, 'create', {
      contract_id,
      maintenance_id: maintenance_id ?? source.maintenance_id,
    });
    await saveSchedule(ctx, programme, { ...source, ...period });
  }
  return { total: new Set(items).size, skipped: [] };
}

export const scheduleRoutes: Route[] = [
  route(schedulesApi.list, scheduleList.page),
  route(schedulesApi.export, scheduleList.export),
  route(schedulesApi.get, scheduleDetail),
  route(schedulesApi.generate, generate, IN_BULK),
  route(schedulesApi.clone, clone, IN_BULK),
  route(
    schedulesApi.create,
    async (ctx, input) =>
      scheduleDetail(ctx, await saveSchedule(ctx, await openProgramme(ctx, 'create', input), input)),
    IN_BULK,
  ),

  route(
    schedulesApi.update,
    async (ctx, input) => {
      const programme = await openProgramme(ctx, 'update', await scheduleList.one(ctx, input));
      return scheduleDetail(
        ctx,
        await saveSchedule(ctx, programme, input, await lockRecord(ctx, 'schedules', input)),
      );
    },
    IN_BULK,
  ),

  route(
    schedulesApi.delete,
    (ctx, selection) =>
      scheduleList.bulk(ctx, selection, {
        whyNot: ({ contract_id }) => whyNotAllowed(ctx.actor, 'maintenance_schedule:delete', { contract_id }),
        async run(rows) {
          for (const id of new Set(rows.map(({ maintenance_id }) => maintenance_id).sort()))
            await lockProgramme(ctx, id);
          const isUnused = sql<boolean>`${withIds(idsOf(rows))} and not exists (select from jobs where schedule_id = schedules.id and not ${UNTOUCHED})`;
          const unused = idsOf(await ctx.db.selectFrom('schedules').select('id').where(isUnused).execute());
          await deleteUntouched(ctx, withIds(unused, 'schedule_id'));
          const { total, skipped } = await deleteRecords(ctx, 'schedules', rows);
          return {
            total,
            skipped: skipped.map(({ id }) => ({
              id,
              reason: 'Work has begun on its jobs. Give it an earlier end instead',
            })),
          };
        },
      }),
    IN_BULK,
  ),

  route(schedulesApi.preview, async (ctx, input) => {
    const rule = checkedRule(input);
    const isWorkingDay = await workingDays(
      ctx,
      await requireContract(ctx, input.contract_id),
      rule.operating_hour_id,
    );
    const dates = occurrences(rule, rule.start_date, rule.end_date, isWorkingDay);
    return { rule: rule.rule, total: dates.length, dates: dates.slice(0, PREVIEW_DATES) };
  }),

  route(schedulesApi.defaults, async (ctx, { maintenance_id }) => {
    const { contract_id, equipment_group_id, today, interval, floats } = await requireProgramme(
      ctx,
      maintenance_id,
      { toRead: true },
    );
    if (!isStaff(ctx.actor)) notFound('programme');
    const term = await ctx.db
      .selectFrom('contract_terms')
      .select('end_date')
      .where('contract_id', '=', contract_id)
      .orderBy('end_date', 'desc')
      .executeTakeFirst();
    const inAYear = addDays(addMonths(today, 12), -1);
    return {
      contract_id,
      is_for_equipment: equipment_group_id !== null,
      is_floating: floats,
      ...(interval ?? { every: 1, unit: 'month' as const }),
      start_date: today,
      end_date: term && term.end_date >= today && term.end_date < inAYear ? term.end_date : inAYear,
    };
  }),
];
