import {
  awaitsDorjs,
  type Order,
  orderAttachmentTypes,
  orderLineColumns,
  ordersApi,
  orderStatuses,
  whySupplierFilesAreLocked,
} from '@precinct/shared-api/orders';
import { useApi, useCan } from '@precinct/shared-auth';
import {
  AttachmentsCard,
  Contacts,
  DueTimes,
  Facts,
  formatDate,
  LinesTable,
  Page,
  PrintButton,
  RecordPage,
  Section,
  Slot,
  SplitLayout,
  StatusTag,
  Timeline,
  useRecordId,
} from '@precinct/shared-ui';
import { Alert } from 'antd';
import type { ReactElement } from 'react';
import { SupplierOrderActions } from './SupplierOrderActions';
import { SupplierRemarks } from './SupplierRemarks';
import { SupplierVariations } from './SupplierVariations';

export default function SupplierOrderPage(): ReactElement {
  const can = useCan();
  const mayAddTo = (order: Order): boolean =>
    can('order:update', order) && !whySupplierFilesAreLocked(order.order_status);
  return (
    <RecordPage query={useApi(ordersApi.get, { id: useRecordId() })}>
      {(order) => (
        <Page
          title={order.order_number}
          status={
            <>
              <StatusTag status={order.order_status} tones={orderStatuses} />
              {order.sla_status === 'Breached' && <StatusTag status="Late" tones={{ Late: 'danger' }} />}
              {order.is_emergency && <StatusTag status="Emergency" tones={{ Emergency: 'danger' }} />}
            </>
          }
          actions={
            <>
              <PrintButton endpoint={ordersApi.pdf} input={{ id: order.id }} />
              {order.is_by_supplier &&
                can('order:update', order) &&
                can('order:allow_supplier_create_order', order) && (
                  <Slot name="order.amend" props={{ orderId: order.id }} />
                )}
              {can('order:update', order) && <SupplierOrderActions order={order} />}
            </>
          }
        >
          {order.order_status === 'In Progress' && order.timeline[0]?.action === 'Sent back' && (
            <Alert
              showIcon
              role="status"
              type="warning"
              title={`The officer sent this back: ${order.timeline[0].remark}`}
            />
          )}
          {order.order_status === 'Cancelled' && (
            <Alert
              showIcon
              role="status"
              type="warning"
              title={`Cancelled: ${[order.cancel_reason, order.cancel_remark].filter(Boolean).join('. ')}`}
            />
          )}
          {awaitsDorjs(order) && (
            <Alert
              showIcon
              role="status"
              type="info"
              title="Endorsed DORJs deliver this order. Submit one after the work: the order is Verified once they have delivered it in full."
            />
          )}
          <SplitLayout
            aside={
              <>
                <DueTimes of={order} />
                <Contacts title="Site contacts" people={order.site_contacts} />
                <Timeline of={order} />
              </>
            }
          >
            <Section title="What and where">
              <Facts
                wide={['Work']}
                items={{
                  Work: order.description,
                  Location: [order.root_path, order.postal_code].filter(Boolean).join('\n'),
                  'Exact spot': order.service_location,
                  Asset: order.equipment_tag,
                  Department: order.department_code,
                  Priority: order.priority,
                  'Order date': formatDate(order.order_issue_date),
                  Estate: order.contract_name,
                  'Your contract': order.supplier_contract_code,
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
            {order.issued_at && <Slot name="order.deliveries" props={{ orderId: order.id }} />}
            <Slot
              name="order.documents"
              props={{ orderId: order.id, contractId: order.contract_id, lft: order.lft }}
            />
            <SupplierVariations order={order} />
            <SupplierRemarks order={order} canChange={mayAddTo(order)} />
            <AttachmentsCard
              ownerType="orders"
              ownerId={order.id}
              types={orderAttachmentTypes}
              canChange={mayAddTo(order)}
            />
          </SplitLayout>
        </Page>
      )}
    </RecordPage>
  );
}
