import type { Statuses } from '../core';

export const orderStatuses = {
  Draft: 'neutral',
  'Pending Approval': 'warning',
  Rejected: 'danger',
  Issued: 'info',
  Acknowledged: 'info',
  'In Progress': 'active',
  Completed: 'warning',
  Verified: 'success',
  Closed: 'neutral',
  Cancelled: 'neutral',
} as const satisfies Statuses;

export type OrderStatus = keyof typeof orderStatuses;

export const unissuedOrderStatuses: readonly OrderStatus[] = ['Draft', 'Pending Approval', 'Rejected'];
export const workingOrderStatuses: readonly OrderStatus[] = ['Issued', 'Acknowledged', 'In Progress'];

export interface OrderMove {
  /** The button's words. */
  label: string;
  /** The timeline's words. */
  done: string;
  from: readonly OrderStatus[];
  to: OrderStatus;
  /** Staff can make every move, also on a supplier's behalf. */
  openToSupplier?: boolean;
  needsReason?: boolean;
  /** Its remark is a note among staff, which the supplier does not see. */
  hasInternalRemark?: boolean;
  /** It takes back the delivery, so it is impossible once something is invoiced. */
  undoesWork?: boolean;
}

const orderMoves: readonly OrderMove[] = [
  { label: 'Acknowledge', done: 'Acknowledged', from: ['Issued'], to: 'Acknowledged', openToSupplier: true },
  {
    label: 'Start work',
    done: 'Work started',
    from: ['Issued', 'Acknowledged'],
    to: 'In Progress',
    openToSupplier: true,
  },
  { label: 'Complete', done: 'Completed', from: workingOrderStatuses, to: 'Completed', openToSupplier: true },
  { label: 'Verify', done: 'Verified', from: ['Completed'], to: 'Verified', hasInternalRemark: true },
  {
    label: 'Send back',
    done: 'Sent back',
    from: ['Completed'],
    to: 'In Progress',
    needsReason: true,
    undoesWork: true,
  },
  { label: 'Close order', done: 'Closed', from: ['Verified'], to: 'Closed', hasInternalRemark: true },
  {
    label: 'Cancel order',
    done: 'Cancelled',
    from: [...unissuedOrderStatuses, ...workingOrderStatuses, 'Completed', 'Verified'],
    to: 'Cancelled',
    needsReason: true,
    undoesWork: true,
  },
];

export function orderMovesFrom(status: OrderStatus, isSupplier: boolean): OrderMove[] {
  return orderMoves.filter((move) => move.from.includes(status) && (!isSupplier || move.openToSupplier));
}

/** A supplier's files are the evidence that the officer verified. */
export function whySupplierFilesAreLocked(status: OrderStatus): string | undefined {
  const isOpen = workingOrderStatuses.includes(status) || status === 'Completed';
  return isOpen ? undefined : `The order is ${status}, so its files can no longer change`;
}

/** An order from an LMU request that its endorsed DORJs have yet to deliver in full. */
export function awaitsDorjs({
  needs_dorj,
  order_status,
}: {
  needs_dorj: boolean;
  order_status: OrderStatus;
}): boolean {
  return needs_dorj && (workingOrderStatuses.includes(order_status) || order_status === 'Completed');
}
