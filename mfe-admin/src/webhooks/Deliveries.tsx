import { type WebhookDelivery, webhooksApi } from '@precinct/shared-api/notifications';
import { BulkAction, Facts, type ListColumn, ListScreen, Section } from '@precinct/shared-ui';
import { Modal } from 'antd';
import { type ReactElement, useState } from 'react';

const columns: ListColumn<WebhookDelivery>[] = [
  { key: 'created_at', width: 156 },
  { key: 'event', width: 180, grow: true },
  { key: 'status', width: 104 },
  { key: 'attempts', width: 90 },
  { key: 'last_error', width: 220, grow: true },
  { key: 'sent_at', width: 156 },
];

function DeliveryDialog({
  delivery,
  onClose,
}: {
  delivery: WebhookDelivery;
  onClose: () => void;
}): ReactElement {
  const { event, status, message_id, last_error, body } = delivery;
  return (
    <Modal open title={event} width={720} style={{ top: 48 }} footer={null} onCancel={onClose}>
      <Facts
        wide={['Message id', 'Last error', 'Body']}
        items={{
          Status: status,
          'Message id': message_id,
          'Last error': last_error ?? false,
          Body: (
            <pre style={{ margin: 0, whiteSpace: 'pre-wrap' }}>
              {JSON.stringify(JSON.parse(body), null, 2)}
            </pre>
          ),
        }}
      />
    </Modal>
  );
}

export function Deliveries({ webhookId }: { webhookId: number }): ReactElement {
  const [opened, setOpened] = useState<WebhookDelivery>();
  return (
    <Section title="Deliveries">
      <ListScreen
        embedded
        name="webhook-deliveries"
        list={webhooksApi.deliveries}
        params={{ webhook_id: webhookId }}
        columns={columns}
        onOpen={setOpened}
        empty="One is made each time one of its events happens."
      >
        <BulkAction
          endpoint={webhooksApi.resend}
          label="Resend"
          icon="refresh"
          confirm="Send these messages again?"
          success="Successfully queued"
        />
      </ListScreen>
      {opened && <DeliveryDialog delivery={opened} onClose={() => setOpened(undefined)} />}
    </Section>
  );
}
