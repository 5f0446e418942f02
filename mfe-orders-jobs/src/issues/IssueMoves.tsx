import {
  type Issue,
  issueMoves,
  issuesApi,
  type IssueStatus,
  openIssueStatuses,
} from '@precinct/shared-api/jobs';
import { useProfile } from '@precinct/shared-auth';
import { FormDialog, messages, RemarkFields } from '@precinct/shared-ui';
import { Button } from 'antd';
import { type ReactNode, useState } from 'react';
import { PresetsField } from './PresetsField';

const LABELS: Record<IssueStatus, string> = {
  Open: 'Reopen',
  'In Progress': 'Start work',
  Closed: 'Close issue',
  Resolved: 'Resolve',
};

interface IssueMovesProps {
  issue: Issue;
  /** Whether the next status is the page's main action. */
  leads?: boolean;
}

export function IssueMoves({ issue, leads = true }: IssueMovesProps): ReactNode {
  const isSupplier = useProfile().organization.is_supplier;
  const [to, setTo] = useState<IssueStatus>();
  if (issue.lock !== null) return null;
  const isOpen = openIssueStatuses.includes(issue.status);
  const next = isOpen ? 'Resolved' : 'Closed';
  const offered = (Object.keys(LABELS) as IssueStatus[])
    .filter((status) => !issue.awaits_order || status === 'In Progress')
    .filter((status) => issueMoves[issue.status].includes(status) && !(isSupplier && status === 'Closed'));
  const needsWords = isOpen && to !== 'In Progress';
  return (
    <>
      {offered.map((status) => (
        <Button
          key={status}
          type={leads && status === next ? 'primary' : 'default'}
          onClick={() => setTo(status)}
        >
          {LABELS[status]}
        </Button>
      ))}
      {to && (
        <FormDialog
          title={`${LABELS[to]}: ${issue.issue_number}`}
          endpoint={issuesApi.update}
          initial={{ id: issue.id, version: issue.version, status: to }}
          submitLabel={LABELS[to]}
          success={messages.updated}
          onClose={() => setTo(undefined)}
        >
          {to === 'Resolved' && <PresetsField presets={issue.preset_actions} />}
          <RemarkFields
            label={needsWords ? 'What was done, or why nothing is needed' : 'Remark'}
            cameraOnly={issue.camera_only}
          />
        </FormDialog>
      )}
    </>
  );
}
