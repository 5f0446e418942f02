import { type Order, orderAttachmentTypes, ordersApi } from '@precinct/shared-api/orders';
import { useApi } from '@precinct/shared-auth';
import {
  AttachmentsCard,
  Page,
  PrintButton,
  RecordPage,
  SplitLayout,
  Timeline,
  useRecordId,
} from '@precinct/shared-ui';
import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { pendingVariation } from '../orders/actions/next-steps';
import { OrderBanners } from '../orders/info/OrderBanners';
import { OrderFacts } from '../orders/info/OrderFacts';
import { OrderLinesSection } from '../orders/info/OrderLinesSection';
import { VariationSection } from '../orders/info/VariationSection';
import { orderAddress } from '../orders/order-address';
import { OrderStatusTags } from '../orders/OrderStatusTags';
import { OrderRemarks } from '../orders/remarks/OrderRemarks';
import ApprovalPanel from './ApprovalPanel';

function OrderApproval({ order }: { order: Order }): ReactElement {
  const variation = pendingVariation(order);
  return (
    <Page
      title={order.order_number}
      status={<OrderStatusTags order={order} />}
      actions={
        <>
          <Link to={orderAddress(order)}>Open the full order</Link>
          <PrintButton endpoint={ordersApi.pdf} input={{ id: order.id }} />
        </>
      }
    >
      <OrderBanners order={order} />
      <SplitLayout
        aside={
          <>
            <ApprovalPanel
              documentType="Work Order"
              documentId={order.id}
              empty="This order has not been sent to any approver."
            />
            <Timeline of={order} />
          </>
        }
      >
        <OrderFacts order={order} />
        {variation && <VariationSection variation={variation} timeZone={order.time_zone} />}
        <OrderLinesSection order={order} />
        {order.remarks.length > 0 && <OrderRemarks order={order} kind="Remark" canChange={false} />}
        <AttachmentsCard
          ownerType="orders"
          ownerId={order.id}
          types={orderAttachmentTypes}
          canChange={false}
        />
      </SplitLayout>
    </Page>
  );
}

export default function OrderApprovalPage(): ReactElement {
  return (
    <RecordPage query={useApi(ordersApi.get, { id: useRecordId() })}>
      {(order) => <OrderApproval order={order} />}
    </RecordPage>
  );
}
