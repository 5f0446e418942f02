import type { OutputOf } from '@precinct/shared-api';
import { eventTriggersApi } from '@precinct/shared-api/notifications';
import { type ListColumn, ListScreen } from '@precinct/shared-ui';
import type { ReactElement } from 'react';
import { NotificationsFrame } from './NotificationsFrame';

type Parameter = OutputOf<typeof eventTriggersApi.parameters>['items'][number];

const columns: ListColumn<Parameter>[] = [
  { key: 'name', width: 210, render: ({ name }) => <code>{`{{ ${name} }}`}</code> },
  { key: 'module', width: 120 },
  { key: 'subject', width: 104 },
  { key: 'description', width: 340, grow: true },
  { key: 'example', width: 260, grow: true },
];

export default function ParameterListPage(): ReactElement {
  return (
    <NotificationsFrame
      title="Notification parameters"
      subtitle="What a template can say about each kind of record."
    >
      <ListScreen name="notification-parameters" list={eventTriggersApi.parameters} columns={columns} />
    </NotificationsFrame>
  );
}
