import { type Mailbox, mailboxesApi, mailBoxNames } from '@precinct/shared-api/cases';
import { type ListColumn, ResourceList, Section } from '@precinct/shared-ui';
import type { ReactElement } from 'react';
import { CheckMailbox } from './CheckMailbox';
import { MailboxFields } from './MailboxFields';
import type { PartProps } from './PartsPage';

const columns: ListColumn<Mailbox>[] = [
  { key: 'name', width: 200, grow: true },
  { key: 'address', width: 210, grow: true },
  { key: 'mail_box', width: 104, render: ({ mail_box }) => mailBoxNames[mail_box] },
  { key: 'active', width: 84 },
  { key: 'fetched_at', width: 156 },
  { key: 'fetch_error', width: 140, grow: true },
  {
    key: 'check',
    info: { kind: 'text', label: 'Connection' },
    width: 110,
    render: (row) => <CheckMailbox mailbox={row} />,
  },
];

const NEW = {
  mail_box: 'inbox',
  active: true,
  imap_folder: 'INBOX',
  imap_port: 993,
  imap_security: 'tls',
  smtp_port: 587,
  smtp_security: 'starttls',
} as const;

export function Mailboxes({ contract_id }: PartProps): ReactElement {
  return (
    <Section
      title="Mailboxes"
      hint="The addresses that this contract's helpdesk reads and answers from. Mail is fetched every minute."
    >
      <ResourceList
        embedded
        name="mailboxes"
        resource={mailboxesApi}
        params={{ contract_id }}
        columns={columns}
        dialogWidth={860}
        empty="Add the helpdesk's address, so that cases can be answered by mail."
        initial={{ ...NEW, contract_id }}
        fields={(mailbox) => <MailboxFields contract_id={contract_id} mailbox={mailbox} />}
      />
    </Section>
  );
}
