import { formatInstant, type ParsedInputOf } from '@precinct/shared-api';
import { type OrderKpi, orderKpiApi, workingOrderStatuses } from '@precinct/shared-api/orders';
import {
  type Context,
  insertRecord,
  isStaff,
  logActivity,
  pastMoment,
  refuse,
  requireContract,
  type Route,
  route,
  STAFF_ONLY,
  type Stored,
  type SystemContext,
  updateRecord,
} from '../../platform';
import { endedPauses, readWorking, settingsOf, slaTargets, targetsAfterPause } from '../contracts';
import { type LockedOrder, lockOrder } from './lock-order';
import { clockCorrected, type StoredOrder } from './order-events';
import { orderList } from './order-list';

const TARGETS = [
  { name: 'Respond', actual: 'responded_at' },
  { name: 'Attend', actual: 'attended_at' },
  { name: 'Complete', actual: 'completed_date' },
] as const;

type Pause = Stored<'order_pauses'>;

function pausesOf({ db }: SystemContext, orderId: number): Promise<Pause[]> {
  return db.selectFrom('order_pauses').selectAll().where('order_id', '=', orderId).orderBy('id').execute();
}

type TimedOrder = Parameters<typeof readWorking>[1];

export async function clockOfOrder(
  ctx: SystemContext,
  order: Omit<TimedOrder, 'completed_at' | 'isCancelled'> &
    Pick<StoredOrder, 'id' | 'order_status' | 'priority' | 'issued_at' | 'completed_date'>,
): Promise<OrderKpi> {
  return readWorking(
    ctx,
    { ...order, completed_at: order.completed_date, isCancelled: order.order_status === 'Cancelled' },
    { priority: order.priority, started_at: order.issued_at, pauses: await pausesOf(ctx, order.id) },
  );
}

const readKpi = async (ctx: Context, { id }: { id: number }): Promise<OrderKpi> =>
  clockOfOrder(ctx, await orderList.one(ctx, { id }));

export async function resumeClock(ctx: Context, order: StoredOrder): Promise<void> {
  const pause =
    (await pausesOf(ctx, order.id)).find(({ resumed_at }) => resumed_at === null) ??
    refuse('The clock is not paused');
  const { time_zone } = await requireContract(ctx, order.contract_id);
  const moved = await targetsAfterPause(
    ctx,
    { ...order, time_zone, completed_at: order.completed_date },
    pause.paused_at,
  );
  await updateRecord(ctx, 'order_pauses', { id: pause.id }, { resumed_at: ctx.now.toISOString() });
  await updateRecord(ctx, 'orders', { id: order.id }, { ...moved, paused_at: null });
  await logActivity(ctx, 'orders', order.id, { action: 'SLA clock resumed' });
}

async function lockClock(ctx: Context, id: number): Promise<LockedOrder & { issued_at: string }> {
  const order = await lockOrder(ctx, { id });
  if (!isStaff(ctx.actor)) refuse(STAFF_ONLY);
  if (order.order_status === 'Closed' || order.order_status === 'Cancelled')
    refuse(`This order is ${order.order_status}`);
  return { ...order, issued_at: order.issued_at ?? refuse('Its clock starts when it is issued') };
}

async function correctKpi(
  ctx: Context,
  { id, priority, remark, ...sent }: ParsedInputOf<typeof orderKpiApi.update>,
): Promise<void> {
  const order = await lockClock(ctx, id);
  const notes: string[] = [];
  const times: Partial<Record<(typeof TARGETS)[number]['actual'], string>> = {};
  let previous = Date.parse(order.issued_at) - 60_000;
  for (const { name, actual } of TARGETS) {
    if (sent[actual] && actual === 'completed_date' && !order.completed_date)
      refuse('Complete the order first', actual);
    const time = sent[actual] ? pastMoment(ctx, sent[actual], order.time_zone, actual) : order[actual];
    if (!time) continue;
    if (Date.parse(time) < previous)
      refuse('The times must be in order: issued, responded, attended, completed', actual);
    previous = Date.parse(time);
    if (!sent[actual]) continue;
    times[actual] = time;
    notes.push(`${name}: ${formatInstant(time, order.time_zone)}`);
  }

  const retimed =
    priority && priority !== order.priority
      ? await slaTargets(ctx, {
          contract: { id: order.contract_id, time_zone: order.time_zone },
          settings: await settingsOf(ctx, order.contract_id),
          service_category_id: order.service_category_id,
          priority: [priority, 'priority'],
          start: new Date(order.issued_at),
          pauses: endedPauses(await pausesOf(ctx, id)),
        })
      : undefined;
  if (retimed) notes.push(`Priority: ${retimed.priority}`);
  if (notes.length === 0) refuse('Change the priority or a time');
  const targets = order.order_type === 'Preventive' ? {} : retimed?.targets;
  const corrected = await updateRecord(
    ctx,
    'orders',
    { id },
    { ...times, ...targets, priority: retimed?.priority },
  );
  await logActivity(ctx, 'orders', id, { action: `KPI corrected (${notes.join('; ')})`, remark });
  await clockCorrected.publish(ctx, { order: corrected });
}

export const kpiRoutes: Route[] = [
  route(orderKpiApi.get, readKpi),

  route(orderKpiApi.update, async (ctx, input) => {
    await correctKpi(ctx, input);
    return readKpi(ctx, input);
  }),

  route(orderKpiApi.pause, async (ctx, { id, reason }) => {
    const order = await lockClock(ctx, id);
    if (!order.complete_by) refuse('This order has no SLA');
    if (!workingOrderStatuses.includes(order.order_status)) refuse('Its clock stopped when it was completed');
    if (order.paused_at) refuse('The clock is paused already');
    const paused_at = ctx.now.toISOString();
    await insertRecord(ctx, 'order_pauses', { order_id: id, paused_at, reason });
    await updateRecord(ctx, 'orders', { id }, { paused_at });
    await logActivity(ctx, 'orders', id, { action: 'SLA clock paused', remark: reason });
    return readKpi(ctx, { id });
  }),

  route(orderKpiApi.resume, async (ctx, { id }) => {
    await resumeClock(ctx, await lockClock(ctx, id));
    return readKpi(ctx, { id });
  }),
];
