import { awaitingApi } from '@precinct/shared-api/approvals';
import { FiguresCard, formatMoney } from '@precinct/shared-ui';
import type { ReactNode } from 'react';
import { APPROVALS, useAwaitingTotal } from '../layout/use-awaiting-total';

/** Most people decide nothing, and see no card. */
export function ApprovalsCard(): ReactNode {
  if (!useAwaitingTotal()) return null;
  return (
    <FiguresCard
      title="Approvals"
      list={awaitingApi.list}
      page={APPROVALS}
      figures={[{ label: 'Waiting for your decision', filter: {}, oldestBy: 'submitted_at' }]}
      line={({ document_number, summary, amount }) => ({
        to: APPROVALS,
        name: document_number,
        text: summary,
        end: formatMoney(amount),
      })}
    />
  );
}
