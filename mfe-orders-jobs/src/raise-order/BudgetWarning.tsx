import { field, type InputOf } from '@precinct/shared-api';
import { type BudgetBalance, trackingApi } from '@precinct/shared-api/budgets';
import { useApi, useCan } from '@precinct/shared-auth';
import { formatMoney, useDebounced } from '@precinct/shared-ui';
import { Alert } from 'antd';
import type { ReactNode } from 'react';
import { useIsStaff } from '../orders/budget/use-is-staff';
import { amountOf, type LineDraft } from './line-drafts';
import type { Rates } from './OrderLineRow';

interface BudgetWarningProps {
  rates: NonNullable<Rates>;
  orderId?: number;
  lines: LineDraft[];
}

function describe({ fm_code, balance, is_over }: BudgetBalance): string {
  const name = fm_code ?? 'Work with no FM code';
  return is_over
    ? `${name} would be ${formatMoney(balance.replace('-', ''))} over.`
    : `${name} would have ${formatMoney(balance)} left.`;
}

/** What the lines being written leave of their budgets. */
export function BudgetWarning({
  rates: { contract_id, supplier_id, date },
  orderId,
  lines,
}: BudgetWarningProps): ReactNode {
  const can = useCan();
  const place = { contract_id, anywhere: true };
  const mayCheck = useIsStaff() && (can('order:create', place) || can('order:update', place));
  const priced = lines.flatMap((line) => {
    const amount = field.money.safeParse(amountOf(line)).data;
    return amount ? { sor_item_id: line.sor_item_id, fm_code_id: line.fm_code_id, amount } : [];
  });
  // As text, because a new object on every render would never settle.
  const settled = useDebounced(
    JSON.stringify({ contract_id, supplier_id, date, order_id: orderId, lines: priced }),
  );
  const input = JSON.parse(settled) as InputOf<typeof trackingApi.check>;
  const isAsked = mayCheck && input.contract_id === contract_id && priced.length > 0;
  const { data } = useApi(trackingApi.check, isAsked ? input : null, { keepPrevious: true, quiet: true });

  const balances = data?.balances.filter(({ fm_code_id, is_over }) => fm_code_id !== null || is_over) ?? [];
  if (!isAsked || !data?.budget || balances.length === 0) return null;
  const over = balances.filter(({ is_over }) => is_over);
  if (over.length === 0)
    return (
      <p className="budget-check soft">
        Within budget, counting this order and all other documents. {balances.map(describe).join(' ')}
      </p>
    );
  const isRefused = data.overspend_rule === 'Block';
  return (
    <Alert
      className="budget-check"
      showIcon
      type={isRefused ? 'error' : 'warning'}
      title={`${isRefused ? 'Over budget, so it will be refused when it is submitted.' : 'Over budget, though it can still be submitted.'} ${over.map(describe).join(' ')}`}
    />
  );
}
