import { type BudgetBalance, type BudgetCheck, trackingApi } from '@precinct/shared-api/budgets';
import type { Order } from '@precinct/shared-api/orders';
import { useApi } from '@precinct/shared-auth';
import { formatMoney, LinesTable, LinkIfAllowed, Loaded, Section } from '@precinct/shared-ui';
import type { ReactElement, ReactNode } from 'react';
import { OrderFrame } from '../OrderFrame';
import { useIsStaff } from './use-is-staff';

const left = ({ balance, is_over }: BudgetBalance): ReactNode =>
  is_over ? (
    <span className="status status-danger">{formatMoney(balance.replace('-', ''))} over</span>
  ) : (
    formatMoney(balance)
  );

function Balances({
  order,
  check: { budget, balances, overspend_rule },
}: {
  order: Order;
  check: BudgetCheck;
}): ReactElement {
  if (!budget)
    return (
      <p className="soft">
        The contract has no approved budget for this order's date, so nothing is checked.
      </p>
    );
  return (
    <>
      <p className="section-hint">
        <LinkIfAllowed
          access="budget:read"
          place={{ contract_id: order.contract_id }}
          to={`/v2/budget/${budget.id}/budget-tracking`}
        >
          {budget.name}
        </LinkIfAllowed>
        , for the whole year. What is left is the budget, less what other documents have committed and spent,
        less this order. Overspending is {overspend_rule === 'Block' ? 'refused' : 'allowed, with a warning'}.
      </p>
      <LinesTable
        lines={balances}
        empty="This order takes nothing from it."
        columns={[
          { key: 'fm_code', label: 'FM code', render: ({ fm_code }) => fm_code ?? 'No FM code' },
          { key: 'description', label: 'Description' },

          { key: 'budget', label: 'Budget', kind: 'money' },
          { key: 'committed', label: 'Committed by others', kind: 'money' },
          { key: 'actual', label: 'Actual of others', kind: 'money' },
          { key: 'amount', label: 'This order', kind: 'money' },
          { key: 'balance', label: 'Left after this order', kind: 'money', render: left },
        ]}
      />
    </>
  );
}

function OrderBudget({ order }: { order: Order }): ReactElement {
  const isStaff = useIsStaff();
  const query = useApi(trackingApi.ofOrder, isStaff ? { id: order.id } : null);
  return (
    <Section title="Budget">
      {isStaff ? (
        <Loaded query={query}>{(check) => <Balances order={order} check={check} />}</Loaded>
      ) : (
        <p className="soft">Only the client's staff see its budget.</p>
      )}
    </Section>
  );
}

export default function OrderBudgetPage(): ReactElement {
  return <OrderFrame>{(order) => <OrderBudget order={order} />}</OrderFrame>;
}
