import type { ReactElement } from 'react';
import { OrderFrame } from '../OrderFrame';
import { DeliveryLog } from './DeliveryLog';

export default function DeliveryLogPage(): ReactElement {
  return <OrderFrame>{(order, mayUpdate) => <DeliveryLog order={order} mayUpdate={mayUpdate} />}</OrderFrame>;
}
