import { approvalsApi } from '@precinct/shared-api/approvals';
import { awaitsDorjs, type Order } from '@precinct/shared-api/orders';
import { useApi } from '@precinct/shared-auth';
import { formatMoney } from '@precinct/shared-ui';
import { Alert } from 'antd';
import type { ReactElement } from 'react';
import { pendingVariation } from '../actions/next-steps';

/** What holds an order up, or ended it. */
export function OrderBanners({ order }: { order: Order }): ReactElement {
  const { data } = useApi(approvalsApi.next, { document_type: 'Work Order', document_id: order.id });
  const rejection = data?.requests.flatMap(({ steps }) => steps).find(({ status }) => status === 'Rejected');
  const rejected = rejection
    ? `Rejected by ${rejection.decided_by_name}: “${rejection.remark}”`
    : 'Rejected.';
  const variation = pendingVariation(order);

  if (order.order_status === 'Cancelled') {
    const reason = [order.cancel_reason, order.cancel_remark].filter(Boolean).join('. ');
    return (
      <Alert showIcon role="status" type="warning" title={reason ? `Cancelled: ${reason}` : 'Cancelled'} />
    );
  }
  return (
    <>
      {order.order_status === 'Rejected' && (
        <Alert
          showIcon
          role="status"
          type="error"
          title={`${rejected} It can be edited and submitted again.`}
        />
      )}
      {order.emergency_approval === 'Pending' && (
        <Alert
          showIcon
          role="status"
          type="warning"
          title="This emergency order was issued at once. It cannot be invoiced until it is approved."
        />
      )}
      {order.emergency_approval === 'Rejected' && (
        <Alert
          showIcon
          role="status"
          type="error"
          title={
            order.order_status === 'Verified'
              ? `${rejected} This emergency order cannot be invoiced or closed until it is submitted again and approved.`
              : `${rejected} This emergency order cannot be verified or invoiced until it is submitted again or varied, and approved.`
          }
        />
      )}
      {awaitsDorjs(order) && (
        <Alert
          showIcon
          role="status"
          type="info"
          title="Endorsed DORJs deliver this order, and it is Verified once they have delivered it in full. To end it short, vary it down to what was delivered."
        />
      )}
      {variation && (
        <Alert
          showIcon
          role="status"
          type="info"
          title={`Variation ${variation.number} would make the total ${formatMoney(variation.total_after)}, and waits for approval. The work goes on, but cannot be verified until that is decided.`}
        />
      )}
    </>
  );
}
