import { type Budget, type BudgetMovement, trackingApi } from '@precinct/shared-api/budgets';
import { formatMonth, type ListColumn, ListScreen } from '@precinct/shared-ui';
import { type ReactElement, useMemo } from 'react';
import { SourceLink } from '../../ledger/SourceLink';
import { BudgetFrame } from '../BudgetFrame';
import { MovementTotals } from './MovementTotals';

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
