import { type Batch, batchesApi } from '@precinct/shared-api/suppliers';
import { useCan, useProfile } from '@precinct/shared-auth';
import { DialogButton, fieldsOf, FormDialog, messages, toast } from '@precinct/shared-ui';
import { Input } from 'antd';
import type { ReactElement } from 'react';
import { SubmitFileDialog } from './submit/SubmitFileDialog';

const Field = fieldsOf(batchesApi.review);

export function BatchActions({ batch }: { batch: Batch }): ReactElement {
  const can = useCan();
  const { is_supplier } = useProfile().organization;
  const isCorrectable = batch.batch_error_count > 0 && batch.corrected_by_id === null;

  return (
    <>
      {isCorrectable && can('batch_submission:create', batch) && (
        <DialogButton label="Send a correction" icon="import" primary={is_supplier}>
          {(close) => <SubmitFileDialog corrects={batch} onClose={close} />}
        </DialogButton>
      )}
      {!is_supplier && batch.status !== 'Reviewed' && can('batch_submission:update', batch) && (
        <DialogButton label="Review" icon="check" primary>
          {(close) => (
            <FormDialog
              title={`Review: ${batch.batch_no}`}
              endpoint={batchesApi.review}
              initial={{ ids: [batch.id] }}
              submitLabel="Review"
              onSaved={({ skipped: [refusal] }) =>
                refusal ? toast.warning(refusal.reason) : toast.success(messages.updated)
              }
              onClose={close}
            >
              <p className="soft" style={{ marginBottom: 12 }}>
                This marks the batch as Reviewed. Its documents are accepted or rejected under Incoming
                documents.
              </p>
              <Field name="remark" label="Remark">
                <Input.TextArea rows={3} />
              </Field>
            </FormDialog>
          )}
        </DialogButton>
      )}
    </>
  );
}
