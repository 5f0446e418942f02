import type { BulkResult, Selection } from '@precinct/shared-api';
import type { Move, MoveEndpoint } from '@precinct/shared-api/finance';
import { fieldsOf, FormDialog } from '@precinct/shared-ui';
import { Input } from 'antd';
import type { ReactElement } from 'react';

export interface Moves<Status extends string> {
  endpoint: MoveEndpoint<Status>;
  moves: readonly Move<Status>[];
}

/** A bare "Cancel" would be taken for the button that closes a dialog. */
export const labelOf = ({ label }: Move): string => (label === 'Cancel' ? 'Cancel document' : label);

interface MoveDialogProps<Status extends string> {
  endpoint: MoveEndpoint<Status>;
  move: Move<Status>;
  selection: Selection;
  /** A document's number, or such as "3 offsets". */
  described: string;
  onClose: () => void;
  onSaved: (result: BulkResult) => void;
}

export function MoveDialog<Status extends string>(props: MoveDialogProps<Status>): ReactElement {
  const { move, selection, described, onClose, onSaved } = props;
  const endpoint = props.endpoint as unknown as MoveEndpoint;
  const Field = fieldsOf(endpoint);
  return (
    <FormDialog
      title={`${labelOf(move)}: ${described}`}
      endpoint={endpoint}
      initial={{ ...selection, status: move.to }}
      submitLabel={labelOf(move)}
      danger={move.to === 'Cancelled'}
      onClose={onClose}
      onSaved={onSaved}
    >
      <Field name="remark" label={move.needsReason ? 'Reason' : 'Remark'} required={move.needsReason}>
        <Input.TextArea rows={2} />
      </Field>
    </FormDialog>
  );
}
