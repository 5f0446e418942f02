import type { BulkResult } from '@precinct/shared-api';
import { type Move, movesFrom } from '@precinct/shared-api/finance';
import { ApiFailure, useAction, useCan } from '@precinct/shared-auth';
import { toast } from '@precinct/shared-ui';
import { App, Button } from 'antd';
import { type ReactNode, useState } from 'react';
import { labelOf, MoveDialog, type Moves } from './MoveDialog';

const FORWARD = ['Submit', 'Verify', 'Issue', 'Uphold'];

interface MoveButtonsProps<Status extends string> extends Moves<Status> {
  document: { id: number; contract_id: number; status: Status };
  number: string;
}

/** The steps that this user can take with a document now. One that needs no reason takes a single click. */
export function MoveButtons<Status extends string>(props: MoveButtonsProps<Status>): ReactNode {
  const { endpoint, moves, document, number } = props;
  const { modal } = App.useApp();
  const { run, isRunning } = useAction(endpoint);
  const [asking, setAsking] = useState<Move<Status>>();
  const selection = { ids: [document.id] };
  if (!useCan()(endpoint.access, { contract_id: document.contract_id })) return null;

  function report(move: Move, { skipped: [refusal] }: BulkResult): void {
    if (refusal) modal.warning({ title: `${number} was not changed`, content: refusal.reason });
    else toast.success(move.done);
  }

  async function take(move: Move<Status>): Promise<void> {
    if (move.needsReason) return setAsking(move);
    const result = await run({ ...selection, status: move.to });
    if (!(result instanceof ApiFailure)) report(move, result);
  }

  return (
    <>
      {movesFrom(moves, document.status).map((move) => (
        <Button
          key={move.label}
          type={FORWARD.includes(move.label) ? 'primary' : 'default'}
          disabled={isRunning}
          onClick={() => void take(move)}
        >
          {labelOf(move)}
        </Button>
      ))}
      {asking && (
        <MoveDialog
          endpoint={endpoint}
          move={asking}
          selection={selection}
          described={number}
          onClose={() => setAsking(undefined)}
          onSaved={(result) => report(asking, result)}
        />
      )}
    </>
  );
}
