import {
  type AssessedItem,
  type AssessmentKey,
  assessmentsApi,
  type MeasuredSource,
} from '@precinct/shared-api/assessment';
import { ApiFailure, useAction } from '@precinct/shared-auth';
import { fieldsOf, FormDialog, messages, toast } from '@precinct/shared-ui';
import { Button, Input } from 'antd';
import type { ReactElement } from 'react';

const Field = fieldsOf(assessmentsApi.enter);

interface ExcuseDialogProps {
  month: AssessmentKey;
  source: MeasuredSource;
  item: AssessedItem;
  onClose: () => void;
}

export function ExcuseDialog({
  month,
  source,
  item: { id, number, excuse },
  onClose,
}: ExcuseDialogProps): ReactElement {
  const { run, isRunning } = useAction(assessmentsApi.enter);

  async function withdraw(): Promise<void> {
    if ((await run({ ...month, excuses: [{ source, id, reason: null }] })) instanceof ApiFailure) return;
    toast.success(messages.updated);
    onClose();
  }

  return (
    <FormDialog
      title={`Excuse ${number}`}
      endpoint={assessmentsApi.enter}
      initial={{ ...month, excuses: [{ source, id, reason: excuse }] }}
      success={messages.updated}
      onClose={onClose}
      buttons={
        excuse !== null && (
          <Button loading={isRunning} onClick={() => void withdraw()}>
            Count it as missed
          </Button>
        )
      }
    >
      <Field name={['excuses', 0, 'reason']} label="Reason" required hint="It is then left out of the score.">
        <Input.TextArea rows={2} />
      </Field>
    </FormDialog>
  );
}
