import { myNotificationsApi, type PortalNotification } from '@precinct/shared-api/notifications';
import { type ListColumn, ListScreen, Page, StatusTag } from '@precinct/shared-ui';
import type { ReactElement } from 'react';
import { MarkAllRead } from './MarkAllRead';
import { useOpenNotification } from './use-open-notification';

const TONES = { Unread: 'info', Read: 'neutral' } as const;

const columns: ListColumn<PortalNotification>[] = [
  { key: 'title', width: 300, grow: true },
  { key: 'body', width: 380, grow: true },
  { key: 'created_at', width: 156 },
  {
    key: 'is_read',
    width: 100,
    render: ({ is_read }) => <StatusTag status={is_read ? 'Read' : 'Unread'} tones={TONES} />,
  },
];

export default function NotificationsPage(): ReactElement {
  const { go } = useOpenNotification();
  return (
    <Page title="Notifications" subtitle="They are kept for 90 days.">
      <ListScreen
        name="my-notifications"
        list={myNotificationsApi.list}
        columns={columns}
        onOpen={go}
        empty="What needs you will be shown here."
      >
        <MarkAllRead />
      </ListScreen>
    </Page>
  );
}
