import { addMonths } from '@precinct/shared-api';
import {
  assessmentsApi,
  contractSumsApi,
  deductionRatesApi,
  type Feedback,
  maintenanceWeightsApi,
  schemesApi,
} from '@precinct/shared-api/assessment';
import { type Context, type SystemContext, todayAt } from '../../platform';
import { call } from '../call';
import type { Demo } from '../set-up-estates';
import { HOUR, pick, type Step } from '../steps';

const RATES = [
  ['Site left untidy after work', 'occasion', '100.00'],
  ['Worker without a safety pass', 'person', '50.00'],
  ['Monthly report handed in late', 'day', '30.00'],
] as const;

/** The M&E contractor's scheme at Harbourside: last month is final, and this month is under way. */
export function assessmentSteps(system: SystemContext, demo: Demo): Step[] {
  const contract_id = demo.contract.harbour;

  async function assess(ctx: Context): Promise<void> {
    const own = await ctx.db
      .selectFrom('supplier_contracts')
      .select('id')
      .where((where) => where.and({ contract_id, supplier_id: demo.company.brightline }))
      .executeTakeFirstOrThrow();
    const weights = { orders_weight: 30, jobs_weight: 35, issues_weight: 10, rc_weight: 10, sm_weight: 15 };
    const { id: scheme_id } = await call(ctx, schemesApi.create, {
      contract_id,
      supplier_contract_id: own.id,
      ...weights,
      pass_score: '80',
      percent_per_point: '0.25',
      max_percent: '5',
    });
    const zones = await ctx.db
      .selectFrom('properties')
      .select('id')
      .where((where) => where.and({ contract_id, type: 'Zone' }))
      .orderBy('id')
      .execute();
    for (const [at, { id }] of zones.entries())
      await call(ctx, contractSumsApi.create, {
        scheme_id,
        property_id: id,
        monthly_sum: pick(['4400.00', '3300.00', '2200.00'], at),
      });
    const programme = await ctx.db
      .selectFrom('programmes')
      .select('id')
      .where('contract_id', '=', contract_id)
      .orderBy('id')
      .executeTakeFirstOrThrow();
    await call(ctx, maintenanceWeightsApi.create, { scheme_id, maintenance_id: programme.id, weight: 2 });
    const rateIds: number[] = [];
    for (const [description, unit, rates] of RATES)
      rateIds.push((await call(ctx, deductionRatesApi.create, { scheme_id, description, unit, rates })).id);

    const thisMonth = { scheme_id, month: await todayAt(ctx, contract_id) };
    const lastMonth = { scheme_id, month: addMonths(thisMonth.month, -1) };
    const feedback = (shift: number): Feedback[] =>
      zones.map(({ id }, at) => ({
        property_id: id,
        feedback_from_rc: pick(['88', '74', '92'], at + shift),
        feedback_from_sm: pick(['90', '68', '85'], at + shift),
        remarks: null,
      }));
    await call(ctx, assessmentsApi.enter, { ...lastMonth, feedback: feedback(0) });
    const items = [
      {
        property_id: pick(zones, 1).id,
        rates_of_deduction_setting_id: pick(rateIds, 0),
        quantity: '2',
        remarks: 'Pump rooms of Blk 22 and Blk 24',
      },
    ];
    await call(ctx, assessmentsApi.enterDeductions, { ...lastMonth, items });
    await call(ctx, assessmentsApi.finalise, lastMonth);
    await call(ctx, assessmentsApi.enter, { ...thisMonth, feedback: feedback(2).slice(0, 2) });
  }

  return [{ at: system.now.getTime() - HOUR / 4, by: 'manager', act: assess }];
}
