import { type Budget, budgetsApi, budgetStatuses } from '@precinct/shared-api/budgets';
import { useApi } from '@precinct/shared-auth';
import { formatDate, Page, RecordPage, StatusTag, useRecordId } from '@precinct/shared-ui';
import type { ReactElement, ReactNode } from 'react';
import { budgetAddress, movementsAddress, trackingAddress } from './addresses';
import { BudgetActions } from './BudgetActions';

const REVISION_TONES = { 'Revision: Pending Approval': 'warning' } as const;

/** The heading, next actions and tabs that every page of one budget shares. */
export function BudgetFrame({ children }: { children: (budget: Budget) => ReactNode }): ReactElement {
  return (
    <RecordPage query={useApi(budgetsApi.get, { id: useRecordId() })}>
      {(budget) => (
        <Page
          key={budget.id}
          title={budget.name}
          subtitle={`${budget.contract_name} · ${formatDate(budget.financial_year_start)} to ${formatDate(budget.financial_year_end)}`}
          status={
            <>
              <StatusTag status={budget.status} tones={budgetStatuses} />
              {budget.revision_status && (
                <StatusTag status={`Revision: ${budget.revision_status}`} tones={REVISION_TONES} />
              )}
            </>
          }
          actions={<BudgetActions budget={budget} />}
          tabs={[
            { label: 'Entries', to: budgetAddress(budget) },
            { label: 'Tracking', to: trackingAddress(budget) },
            { label: 'Tracking detail', to: movementsAddress(budget) },
          ]}
        >
          {children(budget)}
        </Page>
      )}
    </RecordPage>
  );
}
