import {
  type Contract,
  contractMoves,
  contractsApi,
  type ContractStatus,
} from '@precinct/shared-api/contracts';
import { FormDialog, Icon, messages } from '@precinct/shared-ui';
import { Button } from 'antd';
import { type ReactElement, useState } from 'react';
import { EditContractDialog } from './contract-dialogs';

const MOVE_LABELS: Partial<Record<ContractStatus, string>> = {
  Active: 'Activate',
  Expired: 'Mark as expired',
  Terminated: 'Terminate',
  Closed: 'Close contract',
  Reopening: 'Reopen',
};

export function ContractActions({ contract }: { contract: Contract }): ReactElement {
  const [dialog, setDialog] = useState<'edit' | ContractStatus>();
  const close = (): void => setDialog(undefined);
  return (
    <>
      <Button icon={<Icon name="edit" />} onClick={() => setDialog('edit')}>
        Edit
      </Button>
      {contractMoves[contract.status].map((status) => (
        <Button
          key={status}
          type={status === 'Active' ? 'primary' : 'default'}
          onClick={() => setDialog(status)}
        >
          {MOVE_LABELS[status]}
        </Button>
      ))}
      {dialog === 'edit' && <EditContractDialog contract={contract} onClose={close} />}
      {dialog && dialog !== 'edit' && (
        <FormDialog
          title={`${contract.name} will be ${dialog}`}
          width={440}
          endpoint={contractsApi.setStatus}
          initial={{ id: contract.id, status: dialog }}
          submitLabel={MOVE_LABELS[dialog]}
          success={messages.updated}
          onClose={close}
        >
          <p>
            {dialog === 'Active'
              ? 'Staff can then log cases on it, and raise work orders to the suppliers that are linked to it.'
              : 'No new case or work order can be raised until it is Active again. Work under way can be finished and invoiced.'}
          </p>
        </FormDialog>
      )}
    </>
  );
}
