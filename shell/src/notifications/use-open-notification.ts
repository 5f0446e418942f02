import { myNotificationsApi, type PortalNotification } from '@precinct/shared-api/notifications';
import { useAction } from '@precinct/shared-auth';
import { useNavigate } from 'react-router-dom';

/** Going to a notification's page marks it as read. */
export function useOpenNotification(): Record<'markRead' | 'go', (one: PortalNotification) => void> {
  const navigate = useNavigate();
  const { run } = useAction(myNotificationsApi.read);
  const markRead = ({ id, is_read }: PortalNotification): void => void (is_read || run({ ids: [id] }));
  return {
    markRead,
    go(one): void {
      markRead(one);
      void navigate(one.link);
    },
  };
}
