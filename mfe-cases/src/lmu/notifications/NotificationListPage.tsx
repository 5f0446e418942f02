import { type LmuNotification, lmuNotificationsApi } from '@precinct/shared-api/suppliers';
import { fieldsOf, FormDialog, type ListColumn, ListScreen, NewAction, Page } from '@precinct/shared-ui';
import { Input } from 'antd';
import { type ReactElement, useState } from 'react';
import { ContractField } from '../../set-up/ContractField';
import { RecipientsField } from './RecipientsField';

const Field = fieldsOf(lmuNotificationsApi.create);

const columns: ListColumn<LmuNotification>[] = [
  { key: 'subject', width: 260, grow: true },
  { key: 'topic', width: 110 },
  { key: 'recipients', width: 220, grow: true },
  { key: 'supplier_name', width: 160 },
  { key: 'sent_by', width: 130 },
  { key: 'sent_at', width: 156 },
];

export default function NotificationListPage(): ReactElement {
  const [isWriting, setWriting] = useState(false);
  return (
    <Page title="LMU notifications" subtitle="What was mailed to the people in the LMU address book.">
      <ListScreen
        name="lmu-notification"
        list={lmuNotificationsApi.list}
        export={lmuNotificationsApi.export}
        columns={columns}
        link={({ id }) => `/v2/lmu-notification/${id}`}
        empty="Contacts in the LMU address book are mailed about the requests, defects and documents that they follow."
      >
        <NewAction
          endpoint={lmuNotificationsApi.create}
          label="Write a message"
          onClick={() => setWriting(true)}
        />
      </ListScreen>
      {isWriting && (
        <FormDialog
          title="Write a message"
          width={640}
          endpoint={lmuNotificationsApi.create}
          submitLabel="Send"
          success="Sent"
          onClose={() => setWriting(false)}
        >
          <ContractField permission="lmu_notification:create" resets={['contact_ids']} />
          <RecipientsField />
          <Field name="subject" label="Subject" required />
          <Field name="body" label="Message" required>
            <Input.TextArea autoSize={{ minRows: 5, maxRows: 16 }} />
          </Field>
        </FormDialog>
      )}
    </Page>
  );
}
