import type { ReactElement } from 'react';
import { OrderList } from './OrderList';

export default function CorrectiveOrdersPage(): ReactElement {
  return <OrderList type="Corrective" />;
}
