import type { ReactElement } from 'react';
import { OrderList } from './OrderList';

export default function PreventiveOrdersPage(): ReactElement {
  return <OrderList type="Preventive" />;
}
