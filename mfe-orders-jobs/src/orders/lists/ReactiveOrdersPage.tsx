import type { ReactElement } from 'react';
import { OrderList } from './OrderList';

export default function ReactiveOrdersPage(): ReactElement {
  return <OrderList type="Reactive" />;
}
