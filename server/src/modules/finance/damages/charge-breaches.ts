import { formatMinutes, formatMoney } from '@precinct/shared-api';
import { type BreachWorking, damagesFor } from '@precinct/shared-api/finance';
import {
  insertRecord,
  logActivity,
  type Stored,
  type Subscription,
  type SystemContext,
  todayAt,
  updateRecord,
  withoutActor,
} from '../../../platform';
import { clockCorrected, orderMoved } from '../../orders';
import { draftDamages, setBreaches } from './damages';
import { damagesNotices } from './damages-notices';
import { workOutBreach } from './work-out-breach';

type Order = Stored<'orders'>;
type Charge = Pick<Stored<'damages'>, 'id' | 'ld_number' | 'status' | 'total'> & { working_id: number };

/** The damages that this order's clock drafted, even if someone has waived them. */
function chargeOf({ db }: SystemContext, orderId: number): Promise<Charge | undefined> {
  return db
    .selectFrom('damages')
    .innerJoin('breach_workings as working', 'working.damages_id', 'damages.id')
    .select(['damages.id', 'ld_number', 'status', 'total', 'working.id as working_id'])
    .where('order_id', '=', orderId)
    .where('is_withdrawn', '=', false)
    .forNoKeyUpdate('damages')
    .executeTakeFirst();
}

const wordsFor = ({ order_number }: Order, working: BreachWorking): { reasons: string; total: string } => ({
  reasons: `${order_number} was completed ${formatMinutes(working.minutes_late)} late`,
  total: damagesFor(working),
});

async function draftCharge(ctx: SystemContext, order: Order, working: BreachWorking): Promise<void> {
  const { db } = ctx;
  if (await db.selectFrom('breaches').select('order_id').where('order_id', '=', order.id).executeTakeFirst())
    return;
  const codes = await db
    .selectFrom('order_items')
    .select('fm_code_id')
    .distinct()
    .where('order_id', '=', order.id)
    .execute();
  const { id } = await draftDamages(
    ctx,
    {
      ...wordsFor(order, working),
      contract_id: order.contract_id,
      supplier_id: order.supplier_id,
      order_id: order.id,
      fm_code_id: codes.length === 1 ? codes[0]?.fm_code_id : null,
      ld_date: await todayAt(ctx, order.contract_id),
    },
    [order.id],
  );
  await insertRecord(ctx, 'breach_workings', { ...working, damages_id: id });
  await damagesNotices.send(ctx, 'damages_drafted', [id]);
}

async function withdrawCharge(ctx: SystemContext, { id, working_id }: Charge, remark: string): Promise<void> {
  await setBreaches(ctx, id, []);
  await updateRecord(ctx, 'breach_workings', { id: working_id }, { is_withdrawn: true });
  await updateRecord(ctx, 'damages', { id }, { status: 'Waived' });
  await logActivity(ctx, 'damages', id, { action: 'Withdrawn', remark });
}

function whyNotCharged({ order_status, completed_date, complete_by }: Order): string {
  if (order_status === 'Cancelled') return 'is cancelled';
  const isLate = completed_date && complete_by && Date.parse(completed_date) > Date.parse(complete_by);
  return isLate ? 'is late by nothing that a rate charges' : 'is no longer late';
}

/** A Draft follows its order's clock. What has been issued stands, and its timeline says that the clock now differs. */
async function chargeBreach(ctx: SystemContext, order: Order): Promise<void> {
  const { time_zone } = await ctx.db
    .selectFrom('contracts')
    .select('time_zone')
    .where('id', '=', order.contract_id)
    .executeTakeFirstOrThrow();
  const working = await workOutBreach(ctx, order, time_zone);
  const charge = await chargeOf(ctx, order.id);
  if (!charge) return working && draftCharge(ctx, order, working);
  if (charge.status === 'Waived') return;
  const now = working ? wordsFor(order, working).reasons : `${order.order_number} ${whyNotCharged(order)}`;
  const total = working ? damagesFor(working) : '0.00';
  const remark = `${now}, which comes to ${formatMoney(total)}`;
  if (charge.status === 'Draft' && !working) return withdrawCharge(ctx, charge, now);
  if (charge.status === 'Draft' && working) {
    await updateRecord(ctx, 'breach_workings', { id: charge.working_id }, working);
    await updateRecord(ctx, 'damages', { id: charge.id }, wordsFor(order, working));
  }
  if (total !== charge.total)
    await logActivity(ctx, 'damages', charge.id, {
      action:
        charge.status === 'Draft'
          ? 'Worked out again'
          : "The order's clock has changed since these were issued",
      remark,
      isInternal: true,
    });
}

/** The product drafts them, whoever's action revealed the breach. That is usually the supplier's own. */
export const chargeBreaches: Subscription[] = [
  orderMoved.subscribe(async (ctx, { order }) => {
    if (order.complete_by && ['Completed', 'Cancelled'].includes(order.order_status))
      await chargeBreach(withoutActor(ctx), order);
  }),
  clockCorrected.subscribe(async (ctx, { order }) => {
    if (order.completed_date) await chargeBreach(withoutActor(ctx), order);
  }),
];
