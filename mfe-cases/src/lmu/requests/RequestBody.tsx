import { orderStatuses } from '@precinct/shared-api/orders';
import { editableRequestStatuses, type LmuRequest } from '@precinct/shared-api/suppliers';
import { useCan, useProfile } from '@precinct/shared-auth';
import {
  Facts,
  formatDate,
  LinkIfAllowed,
  Section,
  Slot,
  SplitLayout,
  StatusTag,
  Timeline,
} from '@precinct/shared-ui';
import { Alert } from 'antd';
import type { ReactElement, ReactNode } from 'react';
import { LiftPhotos } from '../LiftPhotos';
import { liftFacts } from '../lift-facts';
import { useLmuAddresses } from '../lmu-addresses';
import { RequestLines } from './RequestLines';

function RequestBanner({ request }: { request: LmuRequest }): ReactNode {
  const { status, status_remark } = request;
  if (status !== 'Rejected' && status !== 'Cancelled') return null;
  const isRejected = status === 'Rejected';
  return (
    <Alert
      showIcon
      role="status"
      type={isRejected ? 'error' : 'warning'}
      title={status_remark ? `${status}: ${status_remark}` : status}
      description={isRejected && 'It can be edited and submitted again.'}
    />
  );
}

/** All of a request's page but its heading. */
export function RequestBody({ request }: { request: LmuRequest }): ReactElement {
  const can = useCan();
  const { is_supplier } = useProfile().organization;
  const addresses = useLmuAddresses();
  const { order_id, order_status, defect_report_id } = request;
  return (
    <>
      <RequestBanner request={request} />
      <SplitLayout
        aside={
          <>
            {!is_supplier && (
              <Slot name="approval.panel" props={{ documentType: 'LMU Request', documentId: request.id }} />
            )}
            <Timeline of={request} />
          </>
        }
      >
        <Section title="What and where">
          <Facts
            wide={['Work']}
            items={{
              Work: request.description,
              ...liftFacts(request, is_supplier),
              Date: formatDate(request.request_date),
              'Requested by': [request.requested_name, request.requested_contact_no]
                .filter(Boolean)
                .join('\n'),
              'Defect report': defect_report_id !== null && (
                <LinkIfAllowed
                  access="lmu_defect_report:read"
                  place={request}
                  to={`${addresses.defects}/${defect_report_id}`}
                >
                  {request.defect_number}
                </LinkIfAllowed>
              ),
              Order: order_id !== null && (
                <>
                  <LinkIfAllowed access="order:read" place={request} to={addresses.order(order_id)}>
                    {request.order_number}
                  </LinkIfAllowed>{' '}
                  {order_status && <StatusTag status={order_status} tones={orderStatuses} />}
                </>
              ),
            }}
          />
        </Section>
        <RequestLines request={request} />
        <LiftPhotos
          ownerType="lmu_requests"
          record={request}
          canChange={
            editableRequestStatuses.includes(request.status) && can('lmu_approval_request:update', request)
          }
        />
      </SplitLayout>
    </>
  );
}
