import { type PaymentFile, paymentFilesApi } from '@precinct/shared-api/bank';
import { useCan } from '@precinct/shared-auth';
import { DialogButton, fieldsOf, FormDialog, Icon, useDownload } from '@precinct/shared-ui';
import { Button, Input } from 'antd';
import type { ReactNode } from 'react';
import { UploadResultButton } from './UploadResultButton';

const Field = fieldsOf(paymentFilesApi.void);

export function PaymentFileActions({
  file: { id, file_name, status, payments },
}: {
  file: PaymentFile;
}): ReactNode {
  const download = useDownload(paymentFilesApi.download);
  const mayVoid = useCan()(paymentFilesApi.void.access);
  const isUnanswered = payments.every(({ fate }) => fate === 'Sent');
  if (status === 'Voided') return null;
  return (
    <>
      <Button
        type={isUnanswered ? 'primary' : 'default'}
        icon={<Icon name="download" />}
        loading={download.isRunning}
        onClick={() => void download.run({ id })}
      >
        Download
      </Button>
      <UploadResultButton />
      {mayVoid && isUnanswered && (
        <DialogButton label="Void">
          {(close) => (
            <FormDialog
              title={`Void ${file_name}`}
              endpoint={paymentFilesApi.void}
              initial={{ id }}
              submitLabel="Void"
              success="Voided"
              danger
              onClose={close}
            >
              <Field
                name="remark"
                label="Reason"
                required
                hint="Its vouchers can then go into another file. If the bank has taken this one, they would be paid twice."
              >
                <Input.TextArea rows={2} />
              </Field>
            </FormDialog>
          )}
        </DialogButton>
      )}
    </>
  );
}
