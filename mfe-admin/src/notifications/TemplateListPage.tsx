import { MASTERS } from '@precinct/shared-api/contracts';
import { type TemplateRow, templatesApi } from '@precinct/shared-api/notifications';
import { DeleteAction, type ListColumn, ListScreen, NewAction } from '@precinct/shared-ui';
import type { ReactElement } from 'react';
import { useNavigate } from 'react-router-dom';
import { NotificationsFrame } from './NotificationsFrame';
import { addressOf } from './addresses';

const columns: ListColumn<TemplateRow>[] = [
  { key: 'event_trigger_name', width: 210 },
  { key: 'module', width: 116 },
  { key: 'medium', width: 96 },
  { key: 'title', width: 240, grow: true },
  { key: 'recipient_names', width: 170, grow: true },
  { key: 'is_repeat', width: 96 },
  { key: 'standing', width: 104 },
];

export default function TemplateListPage(): ReactElement {
  const navigate = useNavigate();
  return (
    <NotificationsFrame
      title="Notification templates"
      subtitle="These masters hold on every contract, unless it has its own for the same trigger and medium."
    >
      <ListScreen
        name="notification-templates"
        list={templatesApi.list}
        export={templatesApi.export}
        params={MASTERS}
        columns={columns}
        link={({ id }) => addressOf(null, id)}
        empty="A template says who is told of an event, and in what words."
      >
        <NewAction
          endpoint={templatesApi.create}
          label="New template"
          onClick={() => void navigate(addressOf(null, 'new'))}
        />
        <DeleteAction endpoint={templatesApi.delete} />
      </ListScreen>
    </NotificationsFrame>
  );
}
