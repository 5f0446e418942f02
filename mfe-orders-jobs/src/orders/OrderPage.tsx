import {
  type Order,
  orderAttachmentTypes,
  orderLineColumns,
  ordersApi,
  orderStatuses,
} from '@precinct/shared-api/orders';
import { useApi, useCan } from '@precinct/shared-auth';
import {
  AttachmentsCard,
  Facts,
  formatDate,
  LinesTable,
  LinkIfAllowed,
  Page,
  RecordPage,
  Section,
  Slot,
  SplitLayout,
  StatusTag,
  Timeline,
  useRecordId,
} from '@precinct/shared-ui';
import type { ReactElement } from 'react';
import { OrderActions } from './OrderActions';

function OrderView({ order }: { order: Order }): ReactElement {
  const mayUpdate = useCan()('order:update', order);
  const { id, order_status: status } = order;
  return (
    <Page
      title={order.order_number}
      status={<StatusTag status={status} tones={orderStatuses} />}
      actions={mayUpdate && <OrderActions order={order} />}
    >
      <SplitLayout aside={<Timeline of={order} />}>
        <Section title="Main info">
          <Facts
            wide={['Work']}
            items={{
              Work: order.description,
              Location: [order.root_path, order.service_location].filter(Boolean).join('\n'),
              Supplier: order.supplier_name,
              Case: order.case_id && (
                <LinkIfAllowed access="case_management:read" place={order} to={`/v2/case/${order.case_id}`}>
                  {order.case_number}
                </LinkIfAllowed>
              ),
              Contract: order.contract_name,
              Type: [order.order_type, order.name_service].filter(Boolean).join(', '),
              Priority: order.priority,
              Issued: formatDate(order.order_issue_date),
              'FM officer': order.fm_officer_name,
            }}
          />
        </Section>
        <Section title="Lines">
          <LinesTable
            lines={order.lines}
            columns={orderLineColumns}
            totals={{ 'Total before GST': order.total }}
          />
        </Section>
        <AttachmentsCard ownerType="orders" ownerId={id} types={orderAttachmentTypes} canChange={mayUpdate} />
        <Slot name="order.related" props={{ orderId: id, contractId: order.contract_id, lft: order.lft }} />
      </SplitLayout>
    </Page>
  );
}

export default function OrderPage(): ReactElement {
  return (
    <RecordPage query={useApi(ordersApi.get, { id: useRecordId() })}>
      {(order) => <OrderView order={order} />}
    </RecordPage>
  );
}
