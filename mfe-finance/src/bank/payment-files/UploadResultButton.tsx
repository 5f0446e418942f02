import { paymentFilesApi } from '@precinct/shared-api/bank';
import { useCan } from '@precinct/shared-auth';
import { DialogButton, FormDialog } from '@precinct/shared-ui';
import { App } from 'antd';
import type { ReactNode } from 'react';
import { BankFileField } from '../BankFileField';

export function UploadResultButton(): ReactNode {
  const { modal } = App.useApp();
  if (!useCan()(paymentFilesApi.importResult.access)) return null;
  return (
    <DialogButton label="Upload result" icon="import">
      {(close) => (
        <FormDialog
          title="Upload the bank's result"
          endpoint={paymentFilesApi.importResult}
          submitLabel="Upload"
          onClose={close}
          onSaved={({ file, paid, refused, pending, unchanged }) =>
            void modal[refused > 0 ? 'warning' : 'success']({
              title: `The result of ${file.file_name}`,
              content: `${paid} paid, ${refused} refused, ${pending} still pending, ${unchanged} unchanged.`,
            })
          }
        >
          <p className="soft" style={{ marginBottom: 12 }}>
            Its name starts with UGBO. Accepted vouchers become Paid, and refused ones can be sent again.
          </p>
          <BankFileField label="Result file" extension="txt" />
        </FormDialog>
      )}
    </DialogButton>
  );
}
