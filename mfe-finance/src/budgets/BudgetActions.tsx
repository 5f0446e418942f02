import { type Budget, budgetsApi } from '@precinct/shared-api/budgets';
import { ApiFailure, useAction, useCan } from '@precinct/shared-auth';
import { Icon, toast, useDownload } from '@precinct/shared-ui';
import { App, Button } from 'antd';
import { type ReactElement, useState } from 'react';
import { DeleteRecordButton } from '../ledger/DeleteRecordButton';
import { BUDGETS } from './addresses';
import { CloneBudgetDialog, EditBudgetDialog } from './budget-dialogs';
import { isUnsubmitted, isWaiting } from './budget-stages';

export function BudgetActions({ budget }: { budget: Budget }): ReactElement {
  const { id, name } = budget;
  const can = useCan();
  const { modal } = App.useApp();
  const [dialog, setDialog] = useState<'edit' | 'clone'>();
  const close = (): void => setDialog(undefined);
  const workbook = useDownload(budgetsApi.workbook);
  const submitting = useAction(budgetsApi.submit);
  const withdrawing = useAction(budgetsApi.withdraw);
  const mayUpdate = can('budget:update', budget);
  const isRevising = budget.revision_status === 'Draft';

  async function submit(): Promise<void> {
    const saved = await submitting.run({ id });
    if (!(saved instanceof ApiFailure)) toast.success(isWaiting(saved) ? 'Sent for approval' : 'Approved');
  }

  async function withdraw(): Promise<void> {
    const saved = await withdrawing.run({ id });
    if (!(saved instanceof ApiFailure)) toast.success('Taken back from approval');
  }

  function askToSubmit(): void {
    modal.confirm({
      title: isRevising ? `Submit the revision of ${name}?` : `Submit ${name}?`,
      content:
        'It goes to its approvers, or is approved at once if the contract has no route for budgets. Once approved, it changes only by a revision.',
      okText: 'Submit',
      onOk: submit,
    });
  }

  return (
    <>
      <Button
        icon={<Icon name="download" />}
        loading={workbook.isRunning}
        onClick={() => void workbook.run({ id, format: 'xlsx' })}
      >
        Export
      </Button>
      {can('budget:create', budget) && (
        <Button icon={<Icon name="copy" />} onClick={() => setDialog('clone')}>
          Clone
        </Button>
      )}
      {isUnsubmitted(budget) && can('budget:delete', budget) && (
        <DeleteRecordButton endpoint={budgetsApi.delete} id={id} name={name} list={BUDGETS} />
      )}
      {isUnsubmitted(budget) && mayUpdate && (
        <Button icon={<Icon name="edit" />} onClick={() => setDialog('edit')}>
          Edit
        </Button>
      )}
      {isWaiting(budget) && mayUpdate && (
        <Button loading={withdrawing.isRunning} onClick={() => void withdraw()}>
          Withdraw
        </Button>
      )}
      {(isUnsubmitted(budget) || isRevising) && mayUpdate && (
        <Button type="primary" onClick={askToSubmit}>
          {isRevising ? 'Submit revision' : 'Submit'}
        </Button>
      )}
      {dialog === 'edit' && <EditBudgetDialog budget={budget} onClose={close} />}
      {dialog === 'clone' && <CloneBudgetDialog budget={budget} onClose={close} />}
    </>
  );
}
