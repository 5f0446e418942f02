import {
  type HotButton,
  hotButtonMoves,
  hotButtonsApi,
  type HotButtonStatus,
} from '@precinct/shared-api/cases';
import { useCan } from '@precinct/shared-auth';
import { fieldsOf, FormDialog, Icon, messages } from '@precinct/shared-ui';
import { Button, Input } from 'antd';
import { type ReactElement, useState } from 'react';
import { HotButtonDialog } from './HotButtonDialog';

const Field = fieldsOf(hotButtonsApi.setStatus);

function wordsFor(
  { status: from, remarks }: HotButton,
  to: HotButtonStatus,
): { verb: string; label: string; required: boolean } {
  if (to === 'Completed')
    return {
      verb: 'Complete',
      label: 'Action taken',
      required: !remarks.some(({ remark_type }) => remark_type === 'CaseActionTaken'),
    };
  if (to === 'Closed') return { verb: 'Close', label: 'Remark', required: false };
  return from === 'New'
    ? { verb: 'Start', label: 'Remark', required: false }
    : { verb: 'Reopen', label: 'Reason', required: true };
}

export function HotButtonActions({ record }: { record: HotButton }): ReactElement {
  const can = useCan();
  const [dialog, setDialog] = useState<'edit' | HotButtonStatus>();
  const close = (): void => setDialog(undefined);
  const moves = can('case_hot_button:allow_change_status', record) ? hotButtonMoves[record.status] : [];
  const move = dialog && dialog !== 'edit' ? { status: dialog, ...wordsFor(record, dialog) } : undefined;

  return (
    <>
      {record.status !== 'Closed' && can('case_hot_button:update', record) && (
        <Button icon={<Icon name="edit" />} onClick={() => setDialog('edit')}>
          Edit
        </Button>
      )}
      {moves.toReversed().map((status) => (
        <Button
          key={status}
          type={status === moves[0] ? 'primary' : 'default'}
          onClick={() => setDialog(status)}
        >
          {wordsFor(record, status).verb} case
        </Button>
      ))}
      {dialog === 'edit' && <HotButtonDialog record={record} onClose={close} />}
      {move && (
        <FormDialog
          title={`${move.verb} ${record.case_number}`}
          endpoint={hotButtonsApi.setStatus}
          initial={{ id: record.id, status: move.status }}
          submitLabel={move.verb}
          success={messages.updated}
          onClose={close}
        >
          <Field name="remark" label={move.label} required={move.required}>
            <Input.TextArea rows={3} />
          </Field>
        </FormDialog>
      )}
    </>
  );
}
