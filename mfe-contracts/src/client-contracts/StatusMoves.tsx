import {
  contractMoves,
  type contractsApi,
  type ContractStatus,
  type supplierContractsApi,
} from '@precinct/shared-api/contracts';
import { formatDate, FormDialog, messages } from '@precinct/shared-ui';
import { Alert, Button } from 'antd';
import { type ReactElement, type ReactNode, useState } from 'react';
import { todayIn } from '../today-in';

const MOVE_LABELS: Partial<Record<ContractStatus, string>> = {
  Active: 'Activate',
  Expired: 'Mark as expired',
  Terminated: 'Terminate',
  Closed: 'Close contract',
  Reopening: 'Reopen',
};

interface StatusMovesProps {
  contract: { id: number; name: string; status: ContractStatus; end_date: string | null; time_zone: string };
  endpoint: typeof contractsApi.setStatus | typeof supplierContractsApi.setStatus;
  /** What follows from becoming Active. */
  whenActive: ReactNode;
  /** What follows from leaving Active. */
  whenEnded: string;
}

/** A button for each status that a client or supplier contract can move to. */
export function StatusMoves({ contract, endpoint, whenActive, whenEnded }: StatusMovesProps): ReactElement {
  const [status, setStatus] = useState<ContractStatus>();
  const whenInactive =
    status === 'Reopening'
      ? 'Check its terms, then activate it. It takes no new work until then.'
      : whenEnded;
  const { end_date } = contract;
  const hasEnded = end_date !== null && end_date < todayIn(contract);
  return (
    <>
      {contractMoves[contract.status].map((next) => (
        <Button key={next} type={next === 'Active' ? 'primary' : 'default'} onClick={() => setStatus(next)}>
          {MOVE_LABELS[next]}
        </Button>
      ))}
      {status && (
        <FormDialog
          title={`${contract.name} will be ${status}`}
          width={440}
          endpoint={endpoint}
          initial={{ id: contract.id, status }}
          submitLabel={MOVE_LABELS[status]}
          danger={status === 'Terminated'}
          success={messages.updated}
          onClose={() => setStatus(undefined)}
        >
          {status === 'Active' ? whenActive : <p>{whenInactive}</p>}
          {status === 'Active' && hasEnded && (
            <Alert
              showIcon
              type="warning"
              style={{ margin: '12px 0' }}
              title={`Its last term ended on ${formatDate(end_date)}. To renew it, first add a term under Change terms.`}
            />
          )}
        </FormDialog>
      )}
    </>
  );
}
