import { formatDate, formatInstant } from '@precinct/shared-api';
import type { BreachWorking } from '@precinct/shared-api/finance';
import { sql } from 'kysely';
import type { Stored, SystemContext } from '../../../platform';
import { clockOfOrder } from '../../orders';

type Rate = Pick<BreachWorking, 'rate' | 'per_minutes' | 'max_amount'>;

/** A breach keeps the rate at which it was first worked out, unless its priority is corrected. */
async function rateOf({ db }: SystemContext, order: Stored<'orders'>): Promise<Rate | undefined> {
  const earlier = await db
    .selectFrom('breach_workings as working')
    .innerJoin('damages', 'damages.id', 'working.damages_id')
    .select(['priority', 'rate', 'per_minutes', 'max_amount'])
    .where('order_id', '=', order.id)
    .orderBy('working.id', 'desc')
    .executeTakeFirst();
  if (earlier?.priority === order.priority) return earlier;
  return db
    .selectFrom('damage_rates')
    .select(['rate', 'per_minutes', 'max_amount'])
    .where('supplier_contract_id', '=', order.supplier_contract_id)
    .where('created_at', '<=', order.completed_date)
    .where(sql<boolean>`coalesce(lower(priority) = lower(${order.priority}::words), true)`)
    .orderBy(sql`priority is null`)
    .executeTakeFirst();
}

/** How late a completed order is and what its supplier contract charges for that, if anything. */
export async function workOutBreach(
  ctx: SystemContext,
  order: Stored<'orders'>,
  timeZone: string,
): Promise<BreachWorking | undefined> {
  const { issued_at, complete_by, completed_date, priority } = order;
  if (!issued_at || !complete_by || !completed_date || Date.parse(completed_date) <= Date.parse(complete_by))
    return undefined;
  const rate = await rateOf(ctx, order);
  if (!rate) return undefined;
  const { targets, hours, pauses, holidays } = await clockOfOrder(ctx, { ...order, time_zone: timeZone });
  const target = targets.find(({ name }) => name === 'Complete');
  if (!target || target.minutes_left >= 0) return undefined;
  const at = (instant: string | null): string => formatInstant(instant, timeZone);
  return {
    ...rate,
    priority,
    hours,
    started_at: issued_at,
    due_at: complete_by,
    completed_at: completed_date,
    minutes_allowed: target.minutes_allowed,
    minutes_late: -target.minutes_left,
    not_counted: [
      ...pauses.map(
        ({ paused_at, resumed_at, reason }) => `Paused from ${at(paused_at)} to ${at(resumed_at)}: ${reason}`,
      ),
      ...holidays.map(({ date, name }) => `${formatDate(date)}: ${name}`),
    ],
  };
}
