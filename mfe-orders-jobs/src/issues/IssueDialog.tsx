import { issuesApi, issueStatuses } from '@precinct/shared-api/jobs';
import { useApi } from '@precinct/shared-auth';
import { ColumnLayout, DueTimes, Loaded, StatusTag } from '@precinct/shared-ui';
import { Flex, Modal } from 'antd';
import type { ReactElement } from 'react';
import { IssueFacts } from './IssueFacts';
import { IssueMoves } from './IssueMoves';
import { IssueRemarks } from './IssueRemarks';

interface IssueDialogProps {
  issue: { id: number; issue_number: string };
  onClose: () => void;
}

/** A supplier has no issue register, and works on an issue from its job. */
export function IssueDialog({ issue: { id, issue_number }, onClose }: IssueDialogProps): ReactElement {
  const query = useApi(issuesApi.get, { id });
  return (
    <Modal open title={issue_number} width={720} footer={null} style={{ top: 48 }} onCancel={onClose}>
      <Loaded query={query}>
        {(issue) => (
          <ColumnLayout>
            <Flex wrap gap={8} align="center">
              <span style={{ flex: 1 }}>
                <StatusTag status={issue.status} tones={issueStatuses} />
              </span>
              <IssueMoves issue={issue} />
            </Flex>
            <IssueFacts issue={issue} />
            <DueTimes of={issue} />
            <IssueRemarks issue={issue} />
          </ColumnLayout>
        )}
      </Loaded>
    </Modal>
  );
}
