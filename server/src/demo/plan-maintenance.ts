import { addDays, addMonths, datesBetween, equals, type InputOf, wallClock } from '@precinct/shared-api';
import { jobActionsApi, projectsApi, schedulesApi } from '@precinct/shared-api/jobs';
import { liftsApi } from '@precinct/shared-api/lifts';
import type { Context, SystemContext } from '../platform';
import { decideWaiting } from './add-approvals';
import { call, importLines } from './call';
import type { ContractKey } from './estates';
import { type Demo, DEMO_ZONE } from './set-up-estates';
import { HOUR, type Step } from './steps';

/** How many days ago the schedules began. */
export const PLAN_DAYS = 36;

export async function programmeKey(
  { db }: SystemContext,
  contract_id: number,
  name: string,
): Promise<{ contract_id: number; maintenance_id: number }> {
  const { id } = await db
    .selectFrom('programmes')
    .select('id')
    .where((where) => where.and({ contract_id, name }))
    .executeTakeFirstOrThrow();
  return { contract_id, maintenance_id: id };
}

type Rule = Partial<InputOf<typeof schedulesApi.create>> & { start_date: string };

async function schedule(
  ctx: Context,
  contractId: number,
  name: string,
  rule: Rule,
  staff_in_charge_id?: number,
): Promise<void> {
  const key = await programmeKey(ctx, contractId, name);
  const end_date = addDays(addMonths(rule.start_date, 12), -1);
  await call(ctx, schedulesApi.create, {
    ...key,
    covers_all: true,
    non_working_day: 'Next working day',
    end_date,
    ...rule,
  });
  await call(ctx, schedulesApi.generate, {
    ...key,
    staff_in_charge_id,
    until: staff_in_charge_id ? addMonths(rule.start_date, 3) : end_date,
  });
}

/** Five months of lift services from the system before, with one that was missed. */
async function importHistory(ctx: Context, contract_id: number, start: string): Promise<void> {
  const lifts = await ctx.db
    .selectFrom('equipment')
    .select('equipment_tag')
    .where('contract_id', '=', contract_id)
    .orderBy('id')
    .execute();
  const rows = lifts.flatMap(({ equipment_tag }, at) =>
    [5, 4, 3, 2, 1].map(
      (months) =>
        `${equipment_tag},Monthly lift service,${addDays(addMonths(start, -months), Math.floor(at / 2) * 1.5)}`,
    ),
  );
  await importLines(ctx, liftsApi.importHistory, { contract_id }, [
    'lift-services.csv',
    'Tag,Programme,Completed',
    ...rows.filter((_, at) => at !== 17),
  ]);
}

async function startRepainting(ctx: Context, demo: Demo, today: string): Promise<void> {
  const key = await programmeKey(ctx, demo.contract.harbour, 'Repaint lift lobbies');
  const keystone = await ctx.db
    .selectFrom('supplier_contracts')
    .select('id')
    .where('supplier_id', '=', demo.company.keystone)
    .executeTakeFirstOrThrow();
  const { id } = await call(ctx, projectsApi.create, {
    ...key,
    supplier_contract_id: keystone.id,
    code: 'RP-01',
    name: 'Lift lobby repainting',
    start_date: addDays(today, -12),
    end_date: addDays(today, 60),
    description: 'Two coats to every lift lobby, one block at a time.',
  });
  await call(ctx, projectsApi.generate, { id });
}

/** The officers plan the year, and order each month's lift services. */
export function planningSteps(system: SystemContext, demo: Demo): Step[] {
  const today = wallClock(system.now, DEMO_ZONE).date;
  const daysAgo = (days: number): number => system.now.getTime() - days * 24 * HOUR;
  const start = addDays(today, -PLAN_DAYS);
  const { lifts, harbour } = demo.contract;

  function orderJobs(days: number, contract: number, programme: string, from: string): Step[] {
    async function raise(ctx: Context): Promise<void> {
      const { maintenance_id } = await programmeKey(ctx, contract, programme);
      const filter = {
        maintenance_id: equals(maintenance_id),
        planned_date: datesBetween(from, addDays(addMonths(from, 1), -1)),
      };
      await call(ctx, jobActionsApi.raiseOrders, { filter });
    }
    return [
      { at: daysAgo(days), by: 'officer', act: raise },
      { at: daysAgo(days) + 3 * HOUR, by: 'manager', act: (ctx) => decideWaiting(ctx) },
      { at: daysAgo(days) + 6 * HOUR, by: 'approver', act: (ctx) => decideWaiting(ctx) },
    ];
  }

  const facilities = (['harbour', 'northgate'] as const).map((key: ContractKey): Step => ({
    at: daysAgo(PLAN_DAYS + 2),
    by: key === 'harbour' ? 'officer' : 'outsider',
    async act(ctx) {
      await schedule(ctx, demo.contract[key], 'Quarterly pump service', {
        start_date: addDays(today, -20),
        every: 3,
        spread_days: 84,
      });
      await schedule(
        ctx,
        demo.contract[key],
        'Weekly block inspection',
        { start_date: addDays(today, -8), unit: 'week', spread_days: 5 },
        ctx.actor.id,
      );
    },
  }));
  return [
    {
      at: daysAgo(PLAN_DAYS + 2),
      by: 'officer',
      act: (ctx) => importHistory(ctx, lifts, addDays(start, -2)),
    },
    {
      at: daysAgo(PLAN_DAYS + 2),
      by: 'officer',
      act: (ctx) => schedule(ctx, lifts, 'Monthly lift service', { start_date: start, spread_days: 26 }),
    },
    ...facilities,
    ...orderJobs(PLAN_DAYS + 1.5, lifts, 'Monthly lift service', start),
    ...orderJobs(9, lifts, 'Monthly lift service', addMonths(start, 1)),
    ...orderJobs(22, harbour, 'Quarterly pump service', addDays(today, -20)),
    { at: daysAgo(13), by: 'officer', act: (ctx) => startRepainting(ctx, demo, today) },
  ];
}
