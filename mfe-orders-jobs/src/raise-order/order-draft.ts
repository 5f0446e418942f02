import type { InputOf } from '@precinct/shared-api';
import type { ordersApi } from '@precinct/shared-api/orders';
import { Form, type FormInstance } from 'antd';

export type OrderDraft = Partial<InputOf<typeof ordersApi.create>>;

export function useOrderDraft(form: FormInstance): OrderDraft {
  return Form.useWatch((values: OrderDraft) => values, { form, preserve: true }) ?? {};
}

/** As on the server, the priority decides until someone sets the tick. */
export const isEmergency = ({
  is_emergency,
  priority,
}: Pick<OrderDraft, 'is_emergency' | 'priority'>): boolean =>
  is_emergency ?? priority?.trim().toLowerCase() === 'emergency';
