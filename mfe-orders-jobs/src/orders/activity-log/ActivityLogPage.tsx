import { useCan } from '@precinct/shared-auth';
import { ActivityLogList } from '@precinct/shared-ui';
import type { ReactElement } from 'react';
import { OrderFrame } from '../OrderFrame';

export default function ActivityLogPage(): ReactElement {
  const can = useCan();
  return (
    <OrderFrame>
      {(order) => (
        <ActivityLogList
          name="order-activity-logs"
          item={{ work_item_type: 'orders', work_item_id: order.id }}
          timeZone={order.time_zone}
          mayLog={can('order:allow_manual_activity_log', order)}
        />
      )}
    </OrderFrame>
  );
}
