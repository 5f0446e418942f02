import { deliveries, type EmailRow, emailsApi, mailboxesApi, mailBoxNames } from '@precinct/shared-api/cases';
import { useApi, useSession } from '@precinct/shared-auth';
import { BulkAction, Icon, type ListColumn, ListScreen, Page, useAddressValues } from '@precinct/shared-ui';
import { Alert, Checkbox } from 'antd';
import type { ReactElement } from 'react';
import { useLocation } from 'react-router-dom';
import { useCaseSection } from '../cases/use-case-section';
import { BoxActions } from './BoxActions';
import { EmailDrawer } from './EmailDrawer';
import { IncomingActions } from './IncomingActions';

const BOXES = { ...mailBoxNames, outbox: 'Outbox' };
type Box = keyof typeof BOXES;

const subject: ListColumn<EmailRow> = {
  key: 'subject',
  width: 200,
  grow: true,
  render: (row) => {
    const text = row.subject || '(no subject)';
    return (
      <>
        {row.locked && <Icon name="lock" />} {row.status === 'Unread' ? <strong>{text}</strong> : text}{' '}
        <span className="soft">{row.body_preview}</span>
      </>
    );
  },
};

const incoming: ListColumn<EmailRow>[] = [
  { key: 'from', width: 180 },
  subject,
  { key: 'status', width: 90, choices: ['Unread', 'Read', 'Replied'] },
  { key: 'case_number', width: 130 },
  { key: 'person_in_charge', width: 140 },
  { key: 'next_action', width: 116 },
  { key: 'received_time', width: 158 },
];

const outgoing: ListColumn<EmailRow>[] = [
  { key: 'to', width: 190 },
  subject,
  { key: 'status', width: 90, choices: Object.keys(deliveries) },
  { key: 'case_number', width: 130 },
  { key: 'sent_by', width: 120 },
  { key: 'last_error', width: 130 },
  { key: 'received_time', width: 158 },
];

export default function EmailBoxPage(): ReactElement {
  const { pathname } = useLocation();
  const section = useCaseSection();
  const box =
    (Object.keys(BOXES) as Box[]).find((name) => pathname.startsWith(`${section}/emails/${name}`)) ?? 'inbox';
  const address = useAddressValues();
  const openId = address.whole('email');
  const contract_id = useSession(({ contractId }) => contractId) ?? undefined;
  const mailboxes = useApi(mailboxesApi.search, { contract_id }, { refreshEveryMs: 60_000 }).data?.items;
  const own = mailboxes?.filter(({ mail_box }) => box === 'outbox' || mail_box === box);
  const broken = own?.filter(({ has_problem }) => has_problem) ?? [];
  const isIncoming = box !== 'outbox';
  const showsAll = address.text('all') !== undefined;

  return (
    <Page
      title={box === 'inbox' ? 'Emails' : BOXES[box]}
      tabs={Object.entries(BOXES).map(([name, label]) => ({ label, to: `${section}/emails/${name}` }))}
      actions={<BoxActions mailboxId={own?.length === 1 ? own[0]?.id : undefined} contractId={contract_id} />}
    >
      {isIncoming && broken.length > 0 && (
        <Alert
          type="warning"
          showIcon
          title={`New mail for ${broken.map(({ name }) => name).join(', ')} cannot be fetched. The contract's email settings say why.`}
        />
      )}
      <ListScreen
        key={box}
        name={isIncoming ? 'email-integration-list' : 'email-outbox'}
        list={emailsApi.list}
        params={{ box, use_default_filter: !showsAll }}
        export={emailsApi.export}
        columns={isIncoming ? incoming : outgoing}
        refreshEveryMs={30_000}
        onOpen={({ id }) => address.set({ email: id })}
        empty={
          own?.length === 0 ? "No mailbox is shown here. A contract's email settings add one." : undefined
        }
      >
        {isIncoming ? (
          <>
            <IncomingActions />
            <Checkbox checked={!showsAll} onChange={() => address.set({ all: showsAll ? null : 1 })}>
              Default filter
            </Checkbox>
          </>
        ) : (
          <BulkAction
            endpoint={emailsApi.resend}
            label="Resend"
            icon="mail"
            confirm="Send these again?"
            success="Queued again"
          />
        )}
      </ListScreen>
      {openId && <EmailDrawer id={openId} onOpen={(email) => address.set({ email })} />}
    </Page>
  );
}
