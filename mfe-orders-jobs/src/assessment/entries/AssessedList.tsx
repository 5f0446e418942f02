import { type AssessedItem, assessmentsApi, type MeasuredSource } from '@precinct/shared-api/assessment';
import { LinkIfAllowed, type ListColumn, ListScreen } from '@precinct/shared-ui';
import { Button } from 'antd';
import { type ReactElement, useMemo, useState } from 'react';
import { issueAddress } from '../../issues/issue-address';
import { jobAddress } from '../../jobs/job-address';
import { orderAddress } from '../../orders/order-address';
import type { Assessment } from '../AssessmentFrame';
import { ExcuseDialog } from './ExcuseDialog';
import { PropertyFilter } from './PropertyFilter';

const RECORDS = {
  orders: { access: 'order:read', address: orderAddress },
  jobs: { access: 'job_list:read', address: jobAddress },
  issues: { access: 'issue_register:read', address: issueAddress },
} as const;

function columnsOf(
  source: MeasuredSource,
  contract_id: number,
  onExcuse?: (item: AssessedItem) => void,
): ListColumn<AssessedItem>[] {
  const { access, address } = RECORDS[source];
  const columns: (ListColumn<AssessedItem> | false | undefined)[] = [
    {
      key: 'number',
      width: 162,
      render: (item) => (
        <LinkIfAllowed access={access} place={{ contract_id, anywhere: true }} to={address(item)}>
          {item.number}
        </LinkIfAllowed>
      ),
    },
    { key: 'property_name', width: 110, grow: true },
    { key: 'description', width: 150, grow: true },
    { key: 'due_date', width: 114 },
    { key: 'done_date', width: 114 },
    source === 'jobs' && { key: 'weight', width: 74 },
    { key: 'outcome', width: 96 },
    { key: 'excuse', width: 130, grow: true },
    onExcuse && {
      key: 'action',
      width: 90,
      info: { kind: 'text', label: 'Action' },
      render(item) {
        const label = { Missed: 'Excuse', Excused: 'Change', Met: '', Deducted: '' }[item.outcome];
        return (
          label && (
            <Button size="small" aria-label={`${label} ${item.number}`} onClick={() => onExcuse(item)}>
              {label}
            </Button>
          )
        );
      },
    },
  ];
  return columns.flatMap((column) => column || []);
}

interface AssessedListProps {
  source: MeasuredSource;
  assessment: Assessment;
  embedded?: boolean;
}

export function AssessedList({
  source,
  assessment: { month, report, mayEnter },
  embedded,
}: AssessedListProps): ReactElement {
  const [excused, setExcused] = useState<AssessedItem>();
  const { contract_id } = report;
  const columns = useMemo(
    () => columnsOf(source, contract_id, mayEnter ? setExcused : undefined),
    [source, contract_id, mayEnter],
  );
  return (
    <>
      <ListScreen
        embedded={embedded}
        name={`assessed-${source}`}
        list={assessmentsApi.items}
        params={{ ...month, source }}
        columns={columns}
        empty="None fell due in this month."
      >
        <PropertyFilter source={source} properties={report.properties} />
      </ListScreen>
      {excused && (
        <ExcuseDialog month={month} source={source} item={excused} onClose={() => setExcused(undefined)} />
      )}
    </>
  );
}
