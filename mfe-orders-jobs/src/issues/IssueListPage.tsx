import { type IssueRow, issuesApi } from '@precinct/shared-api/jobs';
import { type ListColumn, ListScreen, Page, PeriodFilter } from '@precinct/shared-ui';
import type { ReactElement } from 'react';
import { useMatch } from 'react-router-dom';
import { ALL_ISSUES, issueAddress, OPEN_ISSUES } from './issue-address';

const tabs = [
  { label: 'Open', to: OPEN_ISSUES },
  { label: 'All', to: ALL_ISSUES },
];

const columns: ListColumn<IssueRow>[] = [
  { key: 'issue_number', width: 144 },
  { key: 'status', width: 108 },
  { key: 'description', width: 220, grow: true },
  { key: 'priority', width: 92 },
  { key: 'equipment_tag', width: 120 },
  { key: 'property_name', width: 130, grow: true },
  { key: 'raised_at', width: 150 },
  { key: 'order_number', width: 144 },
];

export default function IssueListPage(): ReactElement {
  const showsAll = useMatch(ALL_ISSUES) !== null;
  return (
    <Page title="Issue register" tabs={tabs}>
      <ListScreen
        name={showsAll ? 'issue-register-list' : 'issue-register'}
        list={issuesApi.list}
        params={showsAll ? {} : { is_open: true }}
        export={issuesApi.export}
        columns={columns}
        link={issueAddress}
        empty="An issue is raised by a failed checklist entry, a work finding or a safety inspection."
      >
        <PeriodFilter column="raised_at" />
      </ListScreen>
    </Page>
  );
}
