import { type Arrivals, emailsApi, mailboxesApi } from '@precinct/shared-api/cases';
import { ApiFailure, useAction, useCan } from '@precinct/shared-auth';
import {
  DialogButton,
  fieldsOf,
  FileInput,
  formatCount,
  FormDialog,
  Icon,
  Picker,
  toast,
} from '@precinct/shared-ui';
import { Button } from 'antd';
import type { ReactElement } from 'react';
import { ComposeDialog } from './ComposeDialog';

const Field = fieldsOf(emailsApi.upload);
const EML = { extensions: ['eml'], otherwise: 'Choose .eml files' };

function report({ stored, repeated, problems }: Arrivals): void {
  const known = repeated > 0 ? `, and ${formatCount(repeated, ['that was', 'that were'])} here already` : '';
  if (problems.length > 0) toast.warning(problems.join('. '));
  else toast.success(`${formatCount(stored, ['new mail', 'new mails'])}${known}`);
}

export function BoxActions({
  mailboxId,
  contractId,
}: {
  mailboxId: number | undefined;
  contractId: number | undefined;
}): ReactElement {
  const can = useCan();
  const fetching = useAction(emailsApi.fetch);

  async function fetchNow(): Promise<void> {
    const arrivals = await fetching.run({ contract_id: contractId });
    if (!(arrivals instanceof ApiFailure)) report(arrivals);
  }

  return (
    <>
      {can('email_management:update') && (
        <Button icon={<Icon name="refresh" />} loading={fetching.isRunning} onClick={() => void fetchNow()}>
          Fetch now
        </Button>
      )}
      {can('email_management:create') && (
        <>
          <DialogButton label="Drop in .eml" icon="import">
            {(close) => (
              <FormDialog
                title="Take in mail from files"
                endpoint={emailsApi.upload}
                initial={{ mailbox_id: mailboxId }}
                submitLabel="Take in"
                onSaved={report}
                onClose={close}
              >
                <Field name="mailbox_id" label="Mailbox" required>
                  <Picker
                    lookup={mailboxesApi.search}
                    params={{ contract_id: contractId }}
                    empty="No mailbox is set up"
                  />
                </Field>
                <Field
                  name="files"
                  label="Files"
                  required
                  hint="They are treated as fetched mail, so they may start cases and be acknowledged."
                >
                  <FileInput multiple accept={EML} />
                </Field>
              </FormDialog>
            )}
          </DialogButton>
          <DialogButton label="Write mail" icon="mail" primary>
            {(close) => <ComposeDialog draft={{ mailbox_id: mailboxId }} onClose={close} />}
          </DialogButton>
        </>
      )}
    </>
  );
}
