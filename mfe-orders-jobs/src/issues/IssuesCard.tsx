import { anyOf } from '@precinct/shared-api';
import { issuesApi } from '@precinct/shared-api/jobs';
import { FiguresCard } from '@precinct/shared-ui';
import type { ReactElement } from 'react';
import { ALL_ISSUES, issueAddress } from './issue-address';

export default function IssuesCard(): ReactElement {
  return (
    <FiguresCard
      title="Issues"
      list={issuesApi.list}
      page={ALL_ISSUES}
      figures={[
        { label: 'Open', filter: { status: anyOf(['Open']) } },
        { label: 'In progress', filter: { status: anyOf(['In Progress']) } },
        { label: 'To close', filter: { status: anyOf(['Resolved']) } },
      ]}
      line={(row) => ({
        to: issueAddress(row),
        name: row.issue_number,
        text: row.description,
        end: row.priority,
      })}
    />
  );
}
