import type { OrderStatus } from '@precinct/shared-api/orders';
import { defineEvent, type Stored } from '../../platform';
import type { LineChange } from './lines/plan-lines';

export type StoredOrder = Stored<'orders'>;

/** Before an order is saved. The module that owns its source checks that it may have one. */
export const orderProposed = defineEvent<{ contract_id: number; case_id: number | null }>();

/** After an order is drafted (`from` is null) or changes status. */
export const orderMoved = defineEvent<{ order: StoredOrder; from: OrderStatus | null }>();

/** After its lines have changed, or a variation of them has ended either way. */
export const linesSettled = defineEvent<{ order_id: number }>();

/** After an order, or with `changes` a variation of it, has been sent for approval or issued. A subscriber may refuse it. */
export const orderCommitted = defineEvent<{ order: StoredOrder; changes?: LineChange[] }>();

export const deliveriesReduced = defineEvent<{ order_id: number }>();

export const ordersDeleted = defineEvent<{ orders: { issue_id: number | null }[] }>();

/** After staff have corrected an order's priority or its times. */
export const clockCorrected = defineEvent<{ order: StoredOrder }>();
