import { myNotificationsApi } from '@precinct/shared-api/notifications';
import { useApi } from '@precinct/shared-auth';
import { formatInstant, Icon, Loaded } from '@precinct/shared-ui';
import { Button, Popover } from 'antd';
import { type ReactElement, useState } from 'react';
import { Link } from 'react-router-dom';
import { MarkAllRead } from './MarkAllRead';
import { useOpenNotification } from './use-open-notification';
import './notifications.css';

const LATEST = 6;

function Latest({ allPage, onLeave }: { allPage: string; onLeave: () => void }): ReactElement {
  const open = useOpenNotification();
  return (
    <section className="latest-notifications" aria-label="Latest notifications">
      <header>
        <strong>Notifications</strong>
        <MarkAllRead small />
      </header>
      <Loaded query={useApi(myNotificationsApi.list, { limit: LATEST }, { refreshEveryMs: 60_000 })}>
        {({ items }) =>
          items.length === 0 ? (
            <p className="soft">Nothing yet. What needs you will be shown here.</p>
          ) : (
            <ul>
              {items.map((one) => (
                <li key={one.id} className={one.is_read ? undefined : 'is-unread'}>
                  <Link
                    to={one.link}
                    onClick={() => {
                      open.markRead(one);
                      onLeave();
                    }}
                  >
                    <strong>{one.title}</strong>
                    <span>{one.body}</span>
                    <small>
                      {formatInstant(one.created_at, one.time_zone)}
                      {!one.is_read && ' · Unread'}
                    </small>
                  </Link>
                </li>
              ))}
            </ul>
          )
        }
      </Loaded>
      <footer>
        <Link to={allPage} onClick={onLeave}>
          All notifications
        </Link>
      </footer>
    </section>
  );
}

export function NotificationBell({ sectionPath }: { sectionPath: string }): ReactElement {
  const [isOpen, setOpen] = useState(false);
  const unread = useApi(myNotificationsApi.count, {}, { refreshEveryMs: 60_000 }).data?.unread;

  return (
    <Popover
      open={isOpen}
      onOpenChange={setOpen}
      trigger="click"
      placement="bottomRight"
      arrow={false}
      destroyOnHidden
      // Beside the bell, so that the Tab key goes from the one into the other.
      getPopupContainer={(bell) => bell.parentElement ?? document.body}
      styles={{ container: { padding: 0 } }}
      content={<Latest allPage={`${sectionPath}/notifications`} onLeave={() => setOpen(false)} />}
    >
      <Button
        type="text"
        className="bell"
        aria-expanded={isOpen}
        aria-label={unread ? `Notifications ${unread} unread` : 'Notifications'}
      >
        <Icon name="bell" size={17} />
        {Boolean(unread) && <b>{unread}</b>}
      </Button>
    </Popover>
  );
}
