import { sumMoney } from '@precinct/shared-api';
import { type Budget, type BudgetMovement, trackingApi } from '@precinct/shared-api/budgets';
import { useApi } from '@precinct/shared-auth';
import { formatMonth, type ListColumn, ListScreen, useListContext } from '@precinct/shared-ui';
import { type ReactElement, type ReactNode, useMemo } from 'react';
import { SourceLink } from '../../ledger/SourceLink';
import { Sums } from '../../ledger/Sums';
import { BudgetFrame } from '../BudgetFrame';

const columnsOf = (contractId: number): ListColumn<BudgetMovement>[] => [
  {
    key: 'budget_referable_number',
    width: 150,
    render: (row) => (
      <SourceLink type={row.budget_referable_type} id={row.budget_referable_id} contract_id={contractId}>
        {row.budget_referable_number}
      </SourceLink>
    ),
  },
  { key: 'budget_referable_type', width: 106 },
  { key: 'created_at', width: 108 },
  {
    key: 'calendar_month',
    width: 90,
    info: { kind: 'date', label: 'Month' },
    render: (row) => formatMonth(row.calendar_month),
  },
  { key: 'payee_name', width: 160, grow: true },
  { key: 'fm_code', width: 112 },
  { key: 'gl_code', width: 100 },
  { key: 'committed_amount', width: 120 },
  { key: 'actual_amount', width: 120 },
];

function MovementTotals({ budget }: { budget: Budget }): ReactNode {
  const { filter } = useListContext().request;
  const { data } = useApi(
    trackingApi.detail,
    { budget_header_id: budget.id, filter, limit: -1 },
    { quiet: true },
  );
  // A sum of only some of the rows would mislead.
  if (data && data.items.length < data.total) return null;
  const sumOf = (key: 'committed_amount' | 'actual_amount'): string | undefined =>
    data && sumMoney(data.items.map((row) => row[key]));
  return <Sums amounts={{ Committed: sumOf('committed_amount'), Actual: sumOf('actual_amount') }} />;
}

function Movements({ budget }: { budget: Budget }): ReactElement {
  const columns = useMemo(() => columnsOf(budget.contract_id), [budget.contract_id]);
  return (
    <ListScreen
      name="budget-tracking-detail"
      list={trackingApi.detail}
      export={trackingApi.exportDetail}
      params={{ budget_header_id: budget.id }}
      columns={columns}
      empty="Orders, invoices and expenses dated in this year appear here."
    >
      <MovementTotals budget={budget} />
    </ListScreen>
  );
}

export default function MovementsPage(): ReactElement {
  return <BudgetFrame>{(budget) => <Movements budget={budget} />}</BudgetFrame>;
}
