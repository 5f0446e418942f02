import { chargedDamagesApi, damageRatesApi, damagesApi } from '@precinct/shared-api/finance';
import { ordersApi } from '@precinct/shared-api/orders';
import { type Context, HOUR, type SystemContext } from '../../platform';
import { call } from '../call';
import type { Demo } from '../set-up-estates';
import { pick, type Step } from '../steps';

interface LateWork {
  hoursAgo: number;
  /** An emergency is allowed eight hours, round the clock. */
  hoursTaken: number;
  description: string;
  then?: 'issued' | 'disputed';
}

const LATE: LateWork[] = [
  { hoursAgo: 130, hoursTaken: 13.5, description: 'Restore power to the lobby lights', then: 'disputed' },
  {
    hoursAgo: 60,
    hoursTaken: 10 + 1 / 6,
    description: 'Replace the burnt breaker in the car park',
    then: 'issued',
  },
  { hoursAgo: 20, hoursTaken: 9.25, description: 'Make the flooded riser safe' },
];

/** At Northgate, Brightline pays $50 for each started hour that it is late with an emergency. */
export function breachSteps(system: SystemContext, demo: Demo): Step[] {
  const contract_id = demo.contract.northgate;
  const ago = (hours: number): number => system.now.getTime() - hours * HOUR;

  async function setRate(ctx: Context): Promise<void> {
    const { id } = await ctx.db
      .selectFrom('supplier_contracts')
      .select('id')
      .where('code', '=', 'NGP-FM-BRI')
      .executeTakeFirstOrThrow();
    await call(ctx, damageRatesApi.create, {
      supplier_contract_id: id,
      priority: 'Emergency',
      rate: '50.00',
      max_amount: '1000.00',
    });
  }

  const stories = LATE.flatMap(({ hoursAgo, hoursTaken, description, then }, at): Step[] => {
    let id = 0;
    const damagesId = async ({ db }: Context): Promise<number> =>
      (await db.selectFrom('damages').select('id').where('order_id', '=', id).executeTakeFirstOrThrow()).id;

    async function raise(ctx: Context): Promise<void> {
      const blocks = await ctx.db
        .selectFrom('properties')
        .select('id')
        .where((where) => where.and({ contract_id, type: 'Block' }))
        .orderBy('id')
        .execute();
      const rate = await ctx.db
        .selectFrom('sor_items')
        .selectAll()
        .where((where) => where.and({ contract_id, sor_code: 'EL-004' }))
        .executeTakeFirstOrThrow();
      ({ id } = await call(ctx, ordersApi.create, {
        contract_id,
        description,
        property_id: pick(blocks, at).id,
        supplier_id: demo.company.brightline,
        service_category_id: rate.service_category_id,
        priority: 'Emergency',
        lines: [{ sor_item_id: rate.id, quantity: '6' }],
      }));
    }

    const done = hoursAgo - hoursTaken;
    const steps: Step[] = [
      { at: ago(hoursAgo), by: 'outsider', act: raise },
      {
        at: ago(hoursAgo - 0.2),
        by: 'supplier',
        act: (ctx) => call(ctx, ordersApi.setStatus, { id, status: 'In Progress' }),
      },
      {
        at: ago(done),
        by: 'supplier',
        act: (ctx) => call(ctx, ordersApi.setStatus, { id, status: 'Completed' }),
      },
      {
        at: ago(done - 15),
        by: 'manager',
        act: async (ctx) => call(ctx, damagesApi.move, { ids: [await damagesId(ctx)], status: 'Issued' }),
      },
      {
        at: ago(done - 40),
        by: 'supplier',
        act: async (ctx) =>
          call(ctx, chargedDamagesApi.dispute, {
            id: await damagesId(ctx),
            reason: 'Security kept the switch room locked for four hours',
          }),
      },
    ];
    return steps.slice(0, then === 'disputed' ? 5 : then === 'issued' ? 4 : 3);
  });
  return [{ at: ago(200), by: 'manager', act: setRate }, ...stories];
}
