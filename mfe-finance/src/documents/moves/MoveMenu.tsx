import { formatCount, SelectionMenu, useListContext } from '@precinct/shared-ui';
import type { ReactElement } from 'react';
import { useSelectionDone } from '../use-selection-done';
import { labelOf, MoveDialog, type Moves } from './MoveDialog';

/** A list's moves on the selected documents. */
export function MoveMenu<Status extends string>({ endpoint, moves }: Moves<Status>): ReactElement {
  const { noun } = useListContext().endpoint;
  const done = useSelectionDone();
  // The server is told only the new status, so a second move to it would also take rows that it is not meant for.
  const distinct = moves.filter((move) => moves.find(({ to }) => to === move.to) === move);
  return (
    <SelectionMenu
      options={distinct.map((move) => ({
        endpoint,
        label: labelOf(move),
        dialog: ({ input, described, close }) => (
          <MoveDialog
            endpoint={endpoint}
            move={move}
            selection={input}
            described={described}
            onClose={close}
            onSaved={(result) => done(`${move.done}: ${formatCount(result.total, noun)}`, result)}
          />
        ),
      }))}
    />
  );
}
