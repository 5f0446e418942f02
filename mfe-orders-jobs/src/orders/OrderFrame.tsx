import { type Order, ordersApi } from '@precinct/shared-api/orders';
import { useApi, useCan } from '@precinct/shared-auth';
import { Page, PrintButton, RecordPage, Slot, useRecordId } from '@precinct/shared-ui';
import type { ReactElement, ReactNode } from 'react';
import { OrderStatusTags } from './OrderStatusTags';
import { OrderActions } from './actions/OrderActions';
import { useIsStaff } from './budget/use-is-staff';
import { orderTab } from './order-address';

const TABS = {
  info: 'Main info',
  'kpi-target': 'KPI target',
  'service-report': 'Service report',
  'related-work-items': 'Related work items',
  'delivery-log': 'Delivery log',
  budget: 'Budget',
  'work-findings': 'Work findings',
  'activity-log': 'Activity log',
  tmp: 'Preview',
};

/** The heading, next actions and tabs that every page of one order shares. */
export function OrderFrame({
  children,
}: {
  children: (order: Order, mayUpdate: boolean) => ReactNode;
}): ReactElement {
  const can = useCan();
  const isStaff = useIsStaff();
  const tabs = Object.entries(TABS).filter(([path]) => isStaff || path !== 'budget');
  return (
    <RecordPage query={useApi(ordersApi.get, { id: useRecordId() })}>
      {(order) => (
        <Page
          title={order.order_number}
          status={<OrderStatusTags order={order} />}
          actions={
            <>
              <PrintButton endpoint={ordersApi.pdf} input={{ id: order.id }} />
              {can('order:update', order) && <OrderActions order={order} />}
              <Slot name="record.history" props={{ table: 'orders', id: order.id }} />
            </>
          }
          tabs={tabs.map(([path, label]) => ({ label, to: orderTab(order, path) }))}
        >
          {children(order, can('order:update', order))}
        </Page>
      )}
    </RecordPage>
  );
}
