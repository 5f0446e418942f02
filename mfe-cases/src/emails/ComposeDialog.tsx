import type { InputOf } from '@precinct/shared-api';
import { type Email, emailsApi, mailboxesApi } from '@precinct/shared-api/cases';
import { useApi, useSession } from '@precinct/shared-auth';
import { FieldRow, fieldsOf, FileInput, FormDialog, Picker, toast } from '@precinct/shared-ui';
import { Checkbox, Form, Input, Typography } from 'antd';
import { type ReactElement, useState } from 'react';
import { caseMessages } from '../messages';
import { AddressesInput } from './AddressesInput';
import { NewerMail, useNewerMail } from './NewerMail';

const Field = fieldsOf(emailsApi.send);

/** The newer mail's own words, so that the reply need not be left to read them. */
function NewerWords({
  id,
  isSeen,
  onSeen,
}: {
  id: number;
  isSeen: boolean;
  onSeen: (isSeen: boolean) => void;
}): ReactElement {
  return (
    <>
      <Typography.Paragraph ellipsis={{ rows: 4, expandable: true }}>
        {useApi(emailsApi.get, { id }).data?.text}
      </Typography.Paragraph>
      <Checkbox checked={isSeen} onChange={({ target }) => onSeen(target.checked)}>
        I have read it
      </Checkbox>
    </>
  );
}

export function ComposeDialog({
  draft,
  onClose,
}: {
  draft: Partial<InputOf<typeof emailsApi.send>>;
  onClose: () => void;
}): ReactElement {
  const newer = useNewerMail(draft.reply_to_id);
  const [seenId, setSeenId] = useState<number | null>(null);
  const contract_id = useSession(({ contractId }) => contractId) ?? undefined;
  const tell = ({ status }: Email): void =>
    status === 'Kept'
      ? toast.warning('It is kept in the outbox, because no mail server is set up')
      : toast.success('The mail is on its way');

  return (
    <FormDialog
      title={draft.reply_to_id ? 'Reply' : 'Write mail'}
      width={760}
      endpoint={emailsApi.send}
      initial={draft}
      toInput={(values) => ({ ...values, seen_email_id: seenId })}
      submitLabel="Send"
      failure={draft.reply_to_id ? caseMessages.linkFailed : undefined}
      onSaved={tell}
      onClose={onClose}
    >
      {newer && (
        <Form.Item>
          <NewerMail newer={newer}>
            <NewerWords
              id={newer.id}
              isSeen={seenId === newer.id}
              onSeen={(isSeen) => setSeenId(isSeen ? newer.id : null)}
            />
          </NewerMail>
        </Form.Item>
      )}
      {!draft.reply_to_id && !draft.case_id && (
        <Field name="mailbox_id" label="From" required>
          <Picker lookup={mailboxesApi.search} params={{ contract_id }} empty="No mailbox is set up" />
        </Field>
      )}
      <Field name="to" label="To" required>
        <AddressesInput />
      </Field>
      <FieldRow>
        <Field name="cc" label="Cc">
          <AddressesInput />
        </Field>
        <Field name="bcc" label="Bcc">
          <AddressesInput />
        </Field>
      </FieldRow>
      <Field name="subject" label="Subject" required />
      <Field name="body" label="Message" required hint="The mailbox's signature is added.">
        <Input.TextArea rows={9} data-first={draft.reply_to_id ? true : undefined} />
      </Field>
      <Field name="files" label="Files">
        <FileInput multiple />
      </Field>
    </FormDialog>
  );
}
