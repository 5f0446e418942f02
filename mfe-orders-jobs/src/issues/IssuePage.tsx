import { type Issue, issuesApi, issueStatuses, openIssueStatuses } from '@precinct/shared-api/jobs';
import { useApi, useCan } from '@precinct/shared-auth';
import {
  DueTimes,
  FormDialog,
  messages,
  Page,
  RecordPage,
  SplitLayout,
  StatusTag,
  Timeline,
  useRecordId,
} from '@precinct/shared-ui';
import { Button } from 'antd';
import { type ReactElement, useState } from 'react';
import { RaiseOrderDialog } from '../raise-order/RaiseOrderDialog';
import { IssueFacts } from './IssueFacts';
import { IssueMoves } from './IssueMoves';
import { IssueRemarks } from './IssueRemarks';
import { PriorityField } from './PriorityField';

function IssueView({ issue }: { issue: Issue }): ReactElement {
  const [dialog, setDialog] = useState<'order' | 'priority'>();
  const close = (): void => setDialog(undefined);
  const {
    id,
    contract_id,
    property_id,
    equipment_id,
    supplier_id,
    service_category_id,
    priority,
    description,
  } = issue;
  const isOpen = openIssueStatuses.includes(issue.status);
  const mayOrder =
    useCan()('order:create', issue) && isOpen && issue.order_id === null && !issue.awaits_order;
  return (
    <Page
      title={issue.issue_number}
      status={<StatusTag status={issue.status} tones={issueStatuses} />}
      actions={
        <>
          {isOpen && issue.lock === null && (
            <Button onClick={() => setDialog('priority')}>Change priority</Button>
          )}
          <IssueMoves issue={issue} leads={!mayOrder} />
          {mayOrder && (
            <Button type="primary" onClick={() => setDialog('order')}>
              Raise corrective order
            </Button>
          )}
        </>
      }
    >
      <SplitLayout
        aside={
          <>
            <DueTimes of={issue} />
            <Timeline of={issue} />
          </>
        }
      >
        <IssueFacts issue={issue} />
        <IssueRemarks issue={issue} />
      </SplitLayout>
      {dialog === 'priority' && (
        <FormDialog
          title={`Change priority: ${issue.issue_number}`}
          endpoint={issuesApi.update}
          initial={{ id, version: issue.version, priority }}
          success={messages.updated}
          onClose={close}
        >
          <PriorityField
            of={issue}
            required
            hint="The SLA targets are counted again from when it was raised."
          />
        </FormDialog>
      )}
      {dialog === 'order' && (
        <RaiseOrderDialog
          source={{
            issue_id: id,
            order_type: 'Corrective',
            contract_id,
            property_id,
            equipment_id,
            supplier_id: supplier_id ?? undefined,
            service_category_id,
            priority,
            description,
          }}
          onClose={close}
        />
      )}
    </Page>
  );
}

export default function IssuePage(): ReactElement {
  return (
    <RecordPage query={useApi(issuesApi.get, { id: useRecordId() })}>
      {(issue) => <IssueView issue={issue} />}
    </RecordPage>
  );
}
