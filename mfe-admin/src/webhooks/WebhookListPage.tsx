import { type Webhook, webhooksApi } from '@precinct/shared-api/notifications';
import { DeleteAction, FormDialog, type ListColumn, ListScreen, NewAction, Page } from '@precinct/shared-ui';
import { type ReactElement, useState } from 'react';
import { WebhookFields } from './WebhookFields';
import { type SignedWebhook, WebhookSecretDialog } from './WebhookSecretDialog';

const columns: ListColumn<Webhook>[] = [
  { key: 'name', width: 160, grow: true },
  { key: 'url', width: 220, grow: true },
  { key: 'contract_name', width: 150 },
  { key: 'event_count', width: 84 },
  { key: 'active', width: 84 },
  { key: 'failed_count', width: 140 },
  { key: 'last_sent_at', width: 156 },
];

export default function WebhookListPage(): ReactElement {
  const [isAdding, setAdding] = useState(false);
  const [added, setAdded] = useState<SignedWebhook>();

  return (
    <Page
      title="Webhooks"
      subtitle="Tell other systems of events as they happen. Each message is signed, and tried again if it fails."
    >
      <ListScreen
        name="webhooks"
        list={webhooksApi.list}
        params={{}}
        columns={columns}
        link={({ id }) => `/settings/webhooks/${id}`}
        empty="Add the address of a system that should hear of events."
      >
        <NewAction endpoint={webhooksApi.create} label="New webhook" onClick={() => setAdding(true)} />
        <DeleteAction endpoint={webhooksApi.delete} />
      </ListScreen>
      {isAdding && (
        <FormDialog
          title="New webhook"
          width={640}
          endpoint={webhooksApi.create}
          initial={{ active: true }}
          onClose={() => setAdding(false)}
          onSaved={setAdded}
        >
          <WebhookFields />
        </FormDialog>
      )}
      {added && <WebhookSecretDialog webhook={added} onClose={() => setAdded(undefined)} />}
    </Page>
  );
}
