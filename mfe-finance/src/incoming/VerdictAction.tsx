import {
  incomingAllowances,
  type IncomingDocumentRow,
  type IncomingVerdict,
} from '@precinct/shared-api/suppliers';
import { useCan } from '@precinct/shared-auth';
import { formatCount, SelectionAction, useListContext } from '@precinct/shared-ui';
import type { ReactElement } from 'react';
import { useSelectionDone } from '../documents/use-selection-done';
import { VerdictDialog } from './VerdictDialog';
import { mayGive, verdicts } from './verdicts';

/** A toolbar button, offered unless it is known that none of the rows in question can take the verdict. */
export function VerdictAction({ to }: { to: IncomingVerdict }): ReactElement {
  const can = useCan();
  const { rows, total, selection, selectedCount } = useListContext();
  const done = useSelectionDone();
  const { verb, icon } = verdicts[to];

  const known = (rows as IncomingDocumentRow[]).filter(
    ({ id }) => selectedCount === 0 || selection.ids.has(id) === (selection.mode === 'only'),
  );
  const isOffered = known.length < (selectedCount || total) || known.some((row) => mayGive(can, row, to));

  // Hidden, not removed: the rows would lose their selection boxes with the last button.
  return (
    <span hidden={!isOffered}>
      <SelectionAction endpoint={{ access: incomingAllowances[to] }} label={verb} icon={icon}>
        {({ input, described, close }) => (
          <VerdictDialog
            to={to}
            selection={input}
            described={described}
            onClose={close}
            onSaved={(result) =>
              done(`${to} ${formatCount(result.total, ['document', 'documents'])}`, result)
            }
          />
        )}
      </SelectionAction>
    </span>
  );
}
