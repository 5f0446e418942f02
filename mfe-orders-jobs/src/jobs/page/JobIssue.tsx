import { type JobDetail, issueStatuses } from '@precinct/shared-api/jobs';
import { useCan, useProfile } from '@precinct/shared-auth';
import { StatusTag } from '@precinct/shared-ui';
import { Button } from 'antd';
import { type ReactElement, useState } from 'react';
import { issueAddress } from '../../issues/issue-address';
import { IssueDialog } from '../../issues/IssueDialog';
import { StaffLink } from '../../issues/StaffLink';

/** An issue's number and status. The number leads staff to its page, and opens it in place for a supplier. */
export function JobIssue({
  job,
  issue,
}: {
  job: JobDetail;
  issue: JobDetail['issues'][number];
}): ReactElement {
  const [isOpen, setOpen] = useState(false);
  const mayRead = useCan()('issue_register:read', job);
  const opensHere = useProfile().organization.is_supplier && mayRead;
  return (
    <span className="job-issue">
      {opensHere ? (
        <Button type="link" size="small" onClick={() => setOpen(true)}>
          {issue.issue_number}
        </Button>
      ) : (
        <StaffLink access="issue_register:read" place={job} to={issueAddress(issue)}>
          {issue.issue_number}
        </StaffLink>
      )}
      <StatusTag status={issue.status} tones={issueStatuses} />
      {isOpen && <IssueDialog issue={issue} onClose={() => setOpen(false)} />}
    </span>
  );
}
