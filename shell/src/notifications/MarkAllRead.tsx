import { myNotificationsApi } from '@precinct/shared-api/notifications';
import { useAction, useApi } from '@precinct/shared-auth';
import { Button } from 'antd';
import type { ReactElement } from 'react';

export function MarkAllRead({ small }: { small?: boolean }): ReactElement {
  const unread = useApi(myNotificationsApi.count, {}).data?.unread;
  const { run } = useAction(myNotificationsApi.read);
  return (
    <Button
      type={small ? 'link' : 'default'}
      size={small ? 'small' : undefined}
      disabled={!unread}
      onClick={() => void run({})}
    >
      Mark all as read
    </Button>
  );
}
