import { type Mail, mailOutboxApi } from '@precinct/shared-api/platform';
import { useApi } from '@precinct/shared-auth';
import { Facts, type ListColumn, ListScreen, Loaded, Page } from '@precinct/shared-ui';
import { Modal } from 'antd';
import { type ReactElement, useState } from 'react';

const columns: ListColumn<Mail>[] = [
  { key: 'subject', width: 240, grow: true },
  { key: 'recipient', width: 200, grow: true },
  { key: 'status', width: 104 },
  { key: 'attempts', width: 90 },
  { key: 'last_error', width: 200, grow: true },
  { key: 'created_at', width: 150 },
];

function MailDialog({ mail, onClose }: { mail: Mail; onClose: () => void }): ReactElement {
  return (
    <Modal open title={mail.subject} width={720} footer={null} onCancel={onClose}>
      <Loaded query={useApi(mailOutboxApi.get, { id: mail.id })}>
        {({ recipient, last_error, body }) => (
          <Facts
            wide={['Text', 'Last error']}
            items={{ To: recipient, 'Last error': last_error ?? false, Text: body }}
          />
        )}
      </Loaded>
    </Modal>
  );
}

export default function MailOutboxPage(): ReactElement {
  const [opened, setOpened] = useState<Mail>();
  return (
    <Page
      title="Mail outbox"
      subtitle="Without a mail server, which is set under Integrations, mail is kept here and not sent."
    >
      <ListScreen
        name="mail-outbox"
        list={mailOutboxApi.list}
        columns={columns}
        empty="A password reset writes one."
        onOpen={setOpened}
      />
      {opened && <MailDialog mail={opened} onClose={() => setOpened(undefined)} />}
    </Page>
  );
}
