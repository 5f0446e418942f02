import { useCan } from '@precinct/shared-auth';
import {
  AttachmentsCard,
  Facts,
  formatMoney,
  Section,
  Slot,
  SplitLayout,
  Timeline,
} from '@precinct/shared-ui';
import type { ReactElement } from 'react';
import { BudgetFrame } from './BudgetFrame';
import { EntriesSection } from './entries/EntriesSection';

const OVERSPENDING = { Warn: 'Allowed, with a warning', Block: 'Refused' };

export default function BudgetPage(): ReactElement {
  const can = useCan();
  return (
    <BudgetFrame>
      {(budget) => (
        <SplitLayout aside={<Timeline of={budget} />}>
          <Section title="Details">
            <Facts
              items={{
                Expenses: formatMoney(budget.total_budget_expenses),
                Revenue: formatMoney(budget.total_budget_revenue),
                Overspending: OVERSPENDING[budget.overspend_rule],
                'Approved revisions': budget.revision_count,
                'Department code': budget.dept_code,
                'Created by': budget.created_by_name,
                'Updated by': budget.updated_by_name,
              }}
            />
          </Section>
          <Slot name="approval.panel" props={{ documentType: 'Budget', documentId: budget.id }} />
          <EntriesSection budget={budget} />
          <AttachmentsCard ownerType="budgets" ownerId={budget.id} canChange={can('budget:update', budget)} />
        </SplitLayout>
      )}
    </BudgetFrame>
  );
}
