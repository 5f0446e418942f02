import {
  defectReportsApi,
  editableRequestStatuses,
  lmuRequestsApi,
  lmuRequestStatuses,
} from '@precinct/shared-api/suppliers';
import { useApi, useCan, useProfile } from '@precinct/shared-auth';
import {
  Icon,
  Page,
  RecordPage,
  StatusPage,
  StatusTag,
  UnsavedWorkGuard,
  useAddressValues,
} from '@precinct/shared-ui';
import { Alert, App } from 'antd';
import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { useLmuAddresses } from '../../lmu-addresses';
import { RequestForm } from './RequestForm';
import './request-form.css';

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

function ChosenForm(): ReactElement {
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

/** It has the whole window, because it is filled in on a phone beside the lift. */
export default function RequestFormPage(): ReactElement {
  const { name, organization } = useProfile();
  return (
    <App className="request-form">
      <header>
        <Link to={useLmuAddresses().requests}>
          <Icon name="previous" /> Approval requests
        </Link>
        <span className="soft">
          {name} · {organization.name}
        </span>
      </header>
      <main>
        <ChosenForm />
      </main>
      <UnsavedWorkGuard />
    </App>
  );
}
