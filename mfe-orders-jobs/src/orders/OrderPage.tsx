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
  Contacts,
  DueTimes,
  Facts,
  formatDate,
  LinesTable,
  LinkIfAllowed,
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
import type { ReactElement } from 'react';
import { OrderActions } from './OrderActions';

const lineColumns = [
  ...orderLineColumns.slice(0, 2),
  { key: 'fm_code', label: 'FM code', width: 90 },
  ...orderLineColumns.slice(2),
] as const;

function OrderView({ order }: { order: Order }): ReactElement {
  const mayUpdate = useCan()('order:update', order);
  const { id, order_status: status } = order;
  return (
    <Page
      title={order.order_number}
      status={<StatusTag status={status} tones={orderStatuses} />}
      actions={
        <>
          <PrintButton endpoint={ordersApi.pdf} input={{ id }} />
          {mayUpdate && <OrderActions order={order} />}
        </>
      }
    >
      <SplitLayout
        aside={
          <>
            <DueTimes of={order} />
            <Contacts title="Site contacts" people={order.site_contacts} />
            <Timeline of={order} />
          </>
        }
      >
        <Section title="Main info">
          <Facts
            wide={['Work']}
            items={{
              Work: order.description,
              Location: [order.root_path, order.service_location].filter(Boolean).join('\n'),
              Asset: order.equipment_id && (
                <LinkIfAllowed
                  access="equipment:read"
                  place={order}
                  to={`/v2/contract-client/${order.contract_id}/equipment/${order.equipment_id}`}
                >
                  {order.equipment_tag}
                </LinkIfAllowed>
              ),
              Department: order.department_code,
              Supplier: order.supplier_name,
              'Supplier contract': order.supplier_contract_id && (
                <LinkIfAllowed
                  access="supplier_contract_info:read"
                  place={order}
                  to={`/v2/contract-supplier/${order.supplier_contract_id}/info`}
                >
                  {order.supplier_contract_code}
                </LinkIfAllowed>
              ),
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
            columns={lineColumns}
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
