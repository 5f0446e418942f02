import { equals, type OutputOf } from '@precinct/shared-api';
import { eventTriggersApi } from '@precinct/shared-api/notifications';
import { useCan } from '@precinct/shared-auth';
import { listAddress, type ListColumn, ListScreen } from '@precinct/shared-ui';
import type { ReactElement } from 'react';
import { NotificationsFrame } from './NotificationsFrame';
import { TEMPLATES } from './addresses';

type Trigger = OutputOf<typeof eventTriggersApi.list>['items'][number];

const columns: ListColumn<Trigger>[] = [
  { key: 'name', width: 230 },
  { key: 'module', width: 120 },
  { key: 'parties', width: 250, grow: true },
  { key: 'repeats_until', width: 280, grow: true },
  { key: 'template_count', width: 190 },
];

export default function TriggerListPage(): ReactElement {
  const mayOpen = useCan()('master_notification_template:read');
  return (
    <NotificationsFrame
      title="Event triggers"
      subtitle="The events that a template can tell of. Any of them can also tell a role or an address."
    >
      <ListScreen
        name="notification-triggers"
        list={eventTriggersApi.list}
        columns={columns}
        link={
          mayOpen
            ? ({ name }): string => listAddress(TEMPLATES, { event_trigger_name: equals(name) })
            : undefined
        }
      />
    </NotificationsFrame>
  );
}
