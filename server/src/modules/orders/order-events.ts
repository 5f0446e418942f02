import type { OrderStatus } from '@precinct/shared-api/orders';
import type { Selectable } from 'kysely';
import { defineEvent, type Tables } from '../../platform';

/** Before an order is saved. The module that owns its source checks that it may have one. */
export const orderProposed = defineEvent<{ contract_id: number; case_id: number | null }>();

/** After an order is raised (`from` is null) or changes status. */
export const orderMoved = defineEvent<{ order: Selectable<Tables['orders']>; from: OrderStatus | null }>();
