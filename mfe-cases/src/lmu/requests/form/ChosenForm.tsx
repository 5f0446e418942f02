import {
  defectReportsApi,
  editableRequestStatuses,
  lmuRequestsApi,
  lmuRequestStatuses,
} from '@precinct/shared-api/suppliers';
import { useApi, useCan } from '@precinct/shared-auth';
import { Page, RecordPage, StatusPage, StatusTag, useAddressValues } from '@precinct/shared-ui';
import { Alert } from 'antd';
import type { ReactElement } from 'react';
import { RequestForm } from './RequestForm';

function Refusal({ children }: { children: string }): ReactElement {
  return (
    <StatusPage state="forbidden" title="This form cannot be filled in">
      <p>{children}</p>
    </StatusPage>
  );
}

function EditRequest({ id }: { id: number }): ReactElement {
  const can = useCan();
  return (
    <RecordPage query={useApi(lmuRequestsApi.get, { id })}>
      {(request) => {
        const { approval_request_number: number, status, status_remark } = request;
        if (!can('lmu_approval_request:update', request))
          return <Refusal>You may not change this request.</Refusal>;
        if (!editableRequestStatuses.includes(status))
          return (
            <Refusal>{`${number} is ${status}. Only a Draft or Rejected request can be changed.`}</Refusal>
          );
        return (
          <Page title={`Edit ${number}`} status={<StatusTag status={status} tones={lmuRequestStatuses} />}>
            {status === 'Rejected' && (
              <Alert showIcon role="status" type="error" title={`Rejected: ${status_remark}`} />
            )}
            <RequestForm key={id} request={request} />
          </Page>
        );
      }}
    </RecordPage>
  );
}

function RequestForDefect({ id }: { id: number }): ReactElement {
  const can = useCan();
  return (
    <RecordPage query={useApi(defectReportsApi.get, { id })}>
      {(defect) => {
        if (!can('lmu_approval_request:create', defect))
          return <Refusal>You may not make a request for this lift.</Refusal>;
        if (defect.status !== 'Open')
          return (
            <Refusal>{`${defect.defect_number} is ${defect.status}. Only an Open report takes a request.`}</Refusal>
          );
        return (
          <Page title="New approval request" subtitle={`To repair ${defect.defect_number}.`}>
            <RequestForm key={id} defect={defect} />
          </Page>
        );
      }}
    </RecordPage>
  );
}

/** The address says whether it edits a request, repairs a defect or starts blank. */
export function ChosenForm(): ReactElement {
  const can = useCan();
  const address = useAddressValues();
  const [requestId, defectId] = [address.whole('request'), address.whole('defect')];
  if (requestId) return <EditRequest id={requestId} />;
  if (!can('lmu_approval_request:create'))
    return <Refusal>You may read approval requests, but not make one.</Refusal>;
  if (defectId && can('lmu_defect_report:read')) return <RequestForDefect id={defectId} />;
  return (
    <Page
      title="New approval request"
      subtitle="Price a lift repair from the contract's rates. Approval raises its order."
    >
      <RequestForm />
    </Page>
  );
}
