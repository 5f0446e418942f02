import { type BankNotification, notificationsApi } from '@precinct/shared-api/bank';
import { useCan } from '@precinct/shared-auth';
import { Facts, formatDate, formatMoney, type ListColumn, ListScreen, Page } from '@precinct/shared-ui';
import { Modal } from 'antd';
import { type ReactElement, useState } from 'react';
import { MatchedTo } from '../MatchedTo';
import { NewSecretButton } from './NewSecretButton';
import { TestNotificationButton } from './TestNotificationButton';

const columns: ListColumn<BankNotification>[] = [
  { key: 'notification_id', width: 150 },
  { key: 'received_at', width: 150 },
  { key: 'direction', width: 104 },
  { key: 'counterparty', width: 160, grow: true },
  { key: 'text', width: 180, grow: true },
  { key: 'matched_to', width: 150, render: (row) => <MatchedTo of={row} /> },
  { key: 'amount', width: 116 },
];

export default function NotificationsPage(): ReactElement {
  const can = useCan();
  const [opened, setOpened] = useState<BankNotification>();
  return (
    <Page
      title="Bank notifications"
      subtitle="Credits and debits, as the bank reports them. The signature scheme is Precinct's own, and has not been tested against UOB."
      actions={
        <>
          {can(notificationsApi.test.access) && <TestNotificationButton />}
          {can(notificationsApi.newSecret.access) && <NewSecretButton />}
        </>
      }
    >
      <ListScreen
        name="uob-notification"
        list={notificationsApi.list}
        export={notificationsApi.export}
        columns={columns}
        onOpen={setOpened}
        empty="They arrive once the sender has the company's secret and the address to send to."
      />
      {opened && (
        <Modal
          open
          title={`Notification ${opened.notification_id}`}
          footer={null}
          onCancel={() => setOpened(undefined)}
        >
          <Facts
            wide={['References']}
            items={{
              Company: opened.company_name,
              [opened.direction]: formatMoney(opened.amount),
              Date: formatDate(opened.business_date),
              'From or to': opened.counterparty,
              PayNow: opened.is_paynow ? 'Yes' : 'No',
              'Matched to': <MatchedTo of={opened} />,
              References: opened.text,
            }}
          />
        </Modal>
      )}
    </Page>
  );
}
