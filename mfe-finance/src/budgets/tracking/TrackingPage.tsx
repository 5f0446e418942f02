import { type Budget, trackingApi, type TrackingRow } from '@precinct/shared-api/budgets';
import { ColumnLayout, formatMoney, type ListColumn, ListScreen, Section } from '@precinct/shared-ui';
import { Alert } from 'antd';
import { type ReactElement, useMemo } from 'react';
import { Link } from 'react-router-dom';
import { BudgetFrame } from '../BudgetFrame';
import { MonthsSection } from './MonthsSection';
import { movementsLink } from './movements-link';

function Left({ row: { balance, budget_category } }: { row: TrackingRow }): ReactElement {
  const isOver = budget_category === 'Expense' && balance.startsWith('-');
  return isOver ? (
    <span className="status status-danger">{formatMoney(balance.slice(1))} over</span>
  ) : (
    <span>{formatMoney(balance)}</span>
  );
}

function columnsOf(id: number): ListColumn<TrackingRow>[] {
  const figure = (key: 'committed' | 'actual'): ListColumn<TrackingRow> => ({
    key,
    width: 120,
    render: (row) => <Link to={movementsLink({ id }, [row])}>{formatMoney(row[key])}</Link>,
  });
  return [
    { key: 'fm_code', width: 116 },
    { key: 'description', width: 180, grow: true },
    { key: 'budget_category', width: 92 },
    { key: 'budget', width: 120 },
    figure('committed'),
    figure('actual'),
    { key: 'balance', width: 150, render: (row) => <Left row={row} /> },
    { key: 'used_percent', width: 76 },
  ];
}

function Tracking({ budget }: { budget: Budget }): ReactElement {
  const columns = useMemo(() => columnsOf(budget.id), [budget.id]);
  return (
    <ColumnLayout>
      {budget.status !== 'Approved' && (
        <Alert
          role="status"
          type="info"
          showIcon
          title="Orders and expenses are checked against this budget once it is approved."
        />
      )}
      <Section
        title="By FM code"
        hint="An order commits, and its invoice turns that into actual. Recoverable GST is left out."
      >
        <ListScreen
          embedded
          name="budget-tracking"
          list={trackingApi.list}
          export={trackingApi.export}
          params={{ budget_header_id: budget.id }}
          columns={columns}
          link={(row) => movementsLink(budget, [row])}
          empty="Add entries to the budget."
        />
      </Section>
      <MonthsSection budget={budget} />
    </ColumnLayout>
  );
}

export default function TrackingPage(): ReactElement {
  return <BudgetFrame>{(budget) => <Tracking budget={budget} />}</BudgetFrame>;
}
