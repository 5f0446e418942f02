import type { ReactElement } from 'react';
import { OrderList } from './OrderList';

export default function AllOrdersPage(): ReactElement {
  return <OrderList />;
}
