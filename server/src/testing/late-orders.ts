import { equals, type InputOf } from '@precinct/shared-api';
import { damagesApi } from '@precinct/shared-api/finance';
import { ordersApi } from '@precinct/shared-api/orders';
import { addOrder } from './records';
import { TestApi } from './use-precinct';

/** An emergency of Brightline's that its supplier completes so many minutes after its target. The clock stays there. */
export async function addLateOrder(
  api: TestApi,
  minutesLate: number,
  changes?: Partial<InputOf<typeof ordersApi.create>>,
) {
  const order = await addOrder(api, { priority: 'Emergency', ...changes });
  api.clock.set(Date.parse(order.complete_by!) + minutesLate * 60_000);
  await api.as('supplier').call(ordersApi.setStatus, { id: order.id, status: 'Completed' });
  const damages = async () =>
    (await api.as('finance').call(damagesApi.list, { filter: { order_id: equals(order.id) } })).items;
  return { order, damages };
}
