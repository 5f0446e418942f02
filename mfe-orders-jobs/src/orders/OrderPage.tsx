import { orderAttachmentTypes } from '@precinct/shared-api/orders';
import { AttachmentsCard, Contacts, DueTimes, SplitLayout, Timeline } from '@precinct/shared-ui';
import type { ReactElement } from 'react';
import ApprovalPanel from '../approvals/ApprovalPanel';
import { OrderBanners } from './info/OrderBanners';
import { OrderFacts } from './info/OrderFacts';
import { OrderLinesSection } from './info/OrderLinesSection';
import { VariationSection } from './info/VariationSection';
import { OrderFrame } from './OrderFrame';
import { OrderRemarks } from './remarks/OrderRemarks';

export default function OrderPage(): ReactElement {
  return (
    <OrderFrame>
      {(order, mayUpdate) => (
        <>
          <OrderBanners order={order} />
          <SplitLayout
            aside={
              <>
                <ApprovalPanel documentType="Work Order" documentId={order.id} />
                <DueTimes of={order} />
                <Contacts title="Site contacts" people={order.site_contacts} />
                <Timeline of={order} />
              </>
            }
          >
            <OrderFacts order={order} />
            <OrderLinesSection order={order} />
            {order.variations.map((variation) => (
              <VariationSection key={variation.id} variation={variation} timeZone={order.time_zone} />
            ))}
            <OrderRemarks order={order} kind="Remark" canChange={mayUpdate} />
            <AttachmentsCard
              ownerType="orders"
              ownerId={order.id}
              types={orderAttachmentTypes}
              canChange={mayUpdate}
            />
          </SplitLayout>
        </>
      )}
    </OrderFrame>
  );
}
