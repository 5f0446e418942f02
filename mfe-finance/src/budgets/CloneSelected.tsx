import type { BudgetRow } from '@precinct/shared-api/budgets';
import { useCan } from '@precinct/shared-auth';
import { type OpenSelection, useListContext } from '@precinct/shared-ui';
import { Modal } from 'antd';
import type { ReactElement } from 'react';
import { CloneBudgetDialog } from './budget-dialogs';

export function CloneSelected({ input: { ids }, close }: OpenSelection): ReactElement {
  const can = useCan();
  const budget = (useListContext().rows as BudgetRow[]).find(({ id }) => ids?.length === 1 && ids[0] === id);
  if (budget && can('budget:create', budget)) return <CloneBudgetDialog budget={budget} onClose={close} />;
  return (
    <Modal open title="Clone" footer={null} onCancel={close}>
      Select one budget, of a contract on which you may create budgets.
    </Modal>
  );
}
