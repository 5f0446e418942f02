import type { SystemContext } from '../../platform';

/** A case's orders that are not cancelled, each with whether an officer has accepted its work. */
export async function liveOrdersOf(
  { db }: SystemContext,
  caseId: number,
): Promise<{ order_number: string; isIssued: boolean; isDone: boolean }[]> {
  const orders = await db
    .selectFrom('orders')
    .select(['order_number', 'order_status', 'issued_at'])
    .where('case_id', '=', caseId)
    .where('order_status', '!=', 'Cancelled')
    .orderBy('id')
    .execute();
  return orders.map(({ order_number, order_status, issued_at }) => ({
    order_number,
    isIssued: issued_at !== null,
    isDone: order_status === 'Verified' || order_status === 'Closed',
  }));
}
