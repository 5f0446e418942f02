import type { Permission } from '@precinct/shared-api';
import { type Case, caseActionsApi, casesApi, caseSlaStates, caseStatuses } from '@precinct/shared-api/cases';
import { useAction, useApi, useCan } from '@precinct/shared-auth';
import { LinkIfAllowed, Page, RecordPage, Slot, StatusTag, useRecordId } from '@precinct/shared-ui';
import { Alert, Button } from 'antd';
import type { ReactElement, ReactNode } from 'react';
import { caseMessages } from '../../messages';
import { CaseActions } from '../actions/CaseActions';
import { useCaseSection } from '../use-case-section';

function DuplicateNotice({ record }: { record: Case }): ReactElement {
  const { run, isRunning } = useAction(caseActionsApi.link, { failure: caseMessages.linkFailed });
  const mayUnlink = useCan()('case_management:update', record) && record.status !== 'Closed';
  const parent = (
    <LinkIfAllowed
      access="case_management:update"
      place={record}
      to={`${useCaseSection()}/${record.parent_case_id}`}
    >
      {record.parent_case_number}
    </LinkIfAllowed>
  );
  return (
    <Alert
      type="info"
      showIcon
      title={<>This is a duplicate of {parent}, and follows it.</>}
      action={
        mayUnlink && (
          <Button size="small" loading={isRunning} onClick={() => void run({ ids: [record.id] })}>
            Unlink
          </Button>
        )
      }
    />
  );
}

/** The header and tabs of every page of one case. */
export function CaseFrame({ children }: { children: (record: Case) => ReactNode }): ReactElement {
  const id = useRecordId();
  const address = `${useCaseSection()}/${id}`;
  return (
    <RecordPage query={useApi(casesApi.get, { id }, { refreshEveryMs: 60_000 })}>
      {(record) => (
        <Page
          title={record.case_number}
          status={
            <>
              <StatusTag status={record.status} tones={caseStatuses} />
              {record.sla_state && record.sla_state !== 'Running' && record.sla_state !== 'Met' && (
                <StatusTag status={record.sla_state} tones={caseSlaStates} />
              )}
            </>
          }
          actions={
            <>
              <CaseActions record={record} />
              <Slot name="record.history" props={{ table: 'cases', id: record.id }} />
            </>
          }
          tabs={[
            { label: 'Details', to: address },
            { label: 'KPI targets', to: `${address}/kpi-target` },
            { label: 'Activity log', to: `${address}/activity-log` },
          ]}
        >
          {record.parent_case_id && <DuplicateNotice record={record} />}
          {children(record)}
        </Page>
      )}
    </RecordPage>
  );
}

/** Whether this user may still add to the case. */
export function useMayAmend(record: Case, permission: Permission = 'case_management:update'): boolean {
  const can = useCan();
  return (
    can(permission, record) &&
    (record.status !== 'Closed' || can('case_management:allow_amend_closed_case', record))
  );
}
