import type { ParsedInputOf } from '@precinct/shared-api';
import type { hotButtonsApi } from '@precinct/shared-api/cases';
import type { OrderStatus } from '@precinct/shared-api/orders';
import { sql } from 'kysely';
import {
  authorize,
  type Context,
  deleteOrRefuse,
  insertRecords,
  lockRecord,
  logActivities,
  logActivity,
  refuse,
  type Subscription,
  withIds,
} from '../../../platform';
import { orderMoved } from '../../orders';
import { casesOn, hotButtonList } from './hot-button-list';
import { tell } from './owners';

/** Suppliers and tenants are not shown that a record is part of a hot-button case. */
export async function noteOnOrder(ctx: Context, orderId: number | null, action: string): Promise<void> {
  if (orderId !== null) await logActivity(ctx, 'orders', orderId, { action, isInternal: true });
}

export function noteOnCases(ctx: Context, cases: { id: number }[], action: string): Promise<void> {
  return logActivities(
    ctx,
    'cases',
    cases.map(({ id }) => ({ id, action, isInternal: true })),
  );
}

export async function linkCases(
  ctx: Context,
  { id, case_ids, unlink }: ParsedInputOf<typeof hotButtonsApi.linkCase>,
): Promise<{ id: number }> {
  const row = await hotButtonList.one(ctx, { id });
  authorize(ctx.actor, 'case_hot_button:update', row);
  const { status } = await lockRecord(ctx, 'hot_buttons', { id });
  if (status === 'Closed') refuse('The hot-button case is Closed, so it can no longer change');

  const { rows: cases } = await sql<{ id: number; case_number: string }>`
    select id, case_number from ${await casesOn(ctx, row.contract_id)} as seen where ${withIds(case_ids)} order by id
  `.execute(ctx.db);
  if (cases.length < new Set(case_ids).size) refuse("Choose among this contract's cases", 'case_ids');

  const links = await ctx.db
    .selectFrom('hot_button_links')
    .selectAll()
    .where('hot_button_id', '=', id)
    .execute();
  const changed = cases.filter((one) => links.some(({ case_id }) => case_id === one.id) === unlink);
  if (unlink)
    await deleteOrRefuse(
      ctx,
      'hot_button_links',
      links.filter(({ case_id }) => case_ids.includes(case_id)),
      'A link',
    );
  else
    await insertRecords(
      ctx,
      'hot_button_links',
      changed.map((one) => ({ hot_button_id: id, case_id: one.id })),
    );

  await noteOnCases(
    ctx,
    changed,
    `${unlink ? 'Unlinked from' : 'Linked to'} hot-button case ${row.case_number}`,
  );
  await logActivities(
    ctx,
    'hot_buttons',
    changed.map(({ case_number }) => ({ id, action: `${case_number} ${unlink ? 'unlinked' : 'linked'}` })),
  );
  return { id };
}

const FOLLOWED: readonly OrderStatus[] = ['Issued', 'Rejected', 'Completed', 'Verified', 'Cancelled'];

export const followHotButtonOrders: Subscription = orderMoved.subscribe(async (ctx, { order }) => {
  if (!FOLLOWED.includes(order.order_status)) return;
  const records = await ctx.db
    .selectFrom('hot_buttons')
    .selectAll()
    .where('work_order_id', '=', order.id)
    .where('status', '!=', 'Closed')
    .execute();
  const action = `${order.order_number} ${order.order_status.toLowerCase()}`;
  for (const record of records) {
    await logActivity(ctx, 'hot_buttons', record.id, { action });
    if (order.order_status === 'Verified' || order.order_status === 'Cancelled')
      await tell(ctx, record.user_id, record, `had its order ${action}`);
  }
});
