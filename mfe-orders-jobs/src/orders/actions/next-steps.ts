import {
  awaitsDorjs,
  type Order,
  type OrderMove,
  orderMovesFrom,
  type OrderVariation,
  unissuedOrderStatuses,
  workingOrderStatuses,
} from '@precinct/shared-api/orders';

export type Amendment = 'Edit' | 'Vary' | 'Withdraw variation' | 'Submit';

export const pendingVariation = ({ variations }: Order): OrderVariation | undefined =>
  variations.find(({ status }) => status === 'Pending');

/** The ways in which what is ordered can change now. They mirror the server's rules. */
export function amendmentsOf(order: Order): Amendment[] {
  const { order_status: status, emergency_approval: emergency } = order;
  if (status === 'Pending Approval' || (status === 'Draft' && order.lines.length === 0)) return ['Edit'];
  if (unissuedOrderStatuses.includes(status)) return ['Edit', 'Submit'];
  if (pendingVariation(order)) return ['Withdraw variation'];
  const isWorking = workingOrderStatuses.includes(status);
  if (emergency === 'Rejected' && (isWorking || status === 'Completed')) return ['Vary', 'Submit'];
  if (emergency === 'Rejected' && status === 'Verified') return ['Submit'];
  if (awaitsDorjs(order)) return ['Vary'];
  return isWorking && emergency !== 'Pending' ? ['Vary'] : [];
}

/** The status moves that neither an invoice nor an open approval stands in the way of. */
export function movesOf(order: Order): OrderMove[] {
  const emergency = order.emergency_approval ?? 'Approved';
  return orderMovesFrom(order.order_status, false).filter(({ to, undoesWork }) => {
    if (to === 'Verified') return !order.needs_dorj && !pendingVariation(order) && emergency !== 'Rejected';
    if (to === 'Closed') return emergency === 'Approved';
    return !(undoesWork && order.is_invoiced);
  });
}
