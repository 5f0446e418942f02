import { unissuedOrderStatuses } from '@precinct/shared-api/orders';
import type { Context } from '../../../platform';
import { editOrder } from '../edit-order';
import { lockToAmend } from '../lock-order';
import { storedLines } from './apply-lines';
import type { WantedLine } from './plan-lines';
import { varyOrder } from './variations';

/** Adds lines to an order: directly until it is issued, and afterwards by a variation with this reason. */
export async function addLines(ctx: Context, id: number, added: WantedLine[], reason: string): Promise<void> {
  const order = await lockToAmend(ctx, { id });
  const lines = [...(await storedLines(ctx, id)), ...added];
  await (unissuedOrderStatuses.includes(order.order_status)
    ? editOrder(ctx, order, {}, lines)
    : varyOrder(ctx, order, reason, lines));
}
