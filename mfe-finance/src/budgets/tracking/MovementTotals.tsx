import { sumMoney } from '@precinct/shared-api';
import { type Budget, trackingApi } from '@precinct/shared-api/budgets';
import { useApi } from '@precinct/shared-auth';
import { useListContext } from '@precinct/shared-ui';
import type { ReactNode } from 'react';
import { Sums } from '../../ledger/Sums';

/** What came in is summed apart from what was spent, as in the tracking that leads here. */
export function MovementTotals({ budget }: { budget: Budget }): ReactNode {
  const { filter } = useListContext().request;
  const ofBudget = { budget_header_id: budget.id };
  const { data } = useApi(trackingApi.detail, { ...ofBudget, filter, limit: -1 }, { quiet: true });
  const codes = useApi(trackingApi.list, ofBudget, { quiet: true }).data?.items;
  // A sum of only some of the rows would mislead.
  if (!data || !codes || data.items.length < data.total) return null;

  const revenueCodes = new Set(
    codes.filter((code) => code.budget_category === 'Revenue').map(({ id }) => id),
  );
  const received = data.items.filter(({ fm_code_id }) => revenueCodes.has(fm_code_id));
  const spent = data.items.filter(({ fm_code_id }) => !revenueCodes.has(fm_code_id));
  return (
    <Sums
      amounts={{
        Committed: sumMoney(data.items.map((row) => row.committed_amount)),
        'Actual expenses': sumMoney(spent.map((row) => row.actual_amount)),
        ...(received.length > 0 && { 'Actual revenue': sumMoney(received.map((row) => row.actual_amount)) }),
      }}
    />
  );
}
