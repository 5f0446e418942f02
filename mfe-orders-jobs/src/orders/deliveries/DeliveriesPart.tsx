import type { Slots } from '@precinct/shared-api/federation';
import { type Order, ordersApi } from '@precinct/shared-api/orders';
import { useApi, useCan } from '@precinct/shared-auth';
import { Loaded, Section } from '@precinct/shared-ui';
import type { ReactElement } from 'react';
import { useIsStaff } from '../budget/use-is-staff';
import { DeliveryLog } from './DeliveryLog';

export default function DeliveriesPart({ orderId }: Slots['order.deliveries']): ReactElement {
  const can = useCan();
  const isStaff = useIsStaff();
  const mayDeliver = (order: Order): boolean =>
    can('order:update', order) && (isStaff || can('order:allow_supplier_add_delivery', order));
  return (
    <Section title="Deliveries">
      <Loaded query={useApi(ordersApi.get, { id: orderId })}>
        {(order) => <DeliveryLog embedded order={order} mayUpdate={mayDeliver(order)} />}
      </Loaded>
    </Section>
  );
}
