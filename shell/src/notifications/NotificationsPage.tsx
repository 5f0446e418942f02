import { myNotificationsApi, type PortalNotification } from '@precinct/shared-api/notifications';
import { type ListColumn, ListScreen, Page } from '@precinct/shared-ui';
import type { ReactElement } from 'react';
import { MarkAllRead } from './MarkAllRead';
import { useOpenNotification } from './use-open-notification';

const columns: ListColumn<PortalNotification>[] = [
  {
    key: 'title',
    width: 300,
    grow: true,
    render: ({ title, is_read }) => (is_read ? title : <strong>{title}</strong>),
  },
  { key: 'body', width: 380, grow: true },
  { key: 'created_at', width: 156 },
  { key: 'is_read', width: 90 },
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
