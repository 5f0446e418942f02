import { eventTriggers, type Webhook, webhooksApi } from '@precinct/shared-api/notifications';
import { useApi } from '@precinct/shared-auth';
import {
  ColumnLayout,
  DialogButton,
  Facts,
  FormDialog,
  messages,
  Page,
  RecordPage,
  Section,
  StatusTag,
  TestConnectionButton,
  useRecordId,
} from '@precinct/shared-ui';
import { type ReactElement, useState } from 'react';
import { Deliveries } from './Deliveries';
import { SignatureNote } from './SignatureNote';
import { WebhookFields } from './WebhookFields';
import { type SignedWebhook, WebhookSecretDialog } from './WebhookSecretDialog';

function WebhookActions({ webhook }: { webhook: Webhook }): ReactElement {
  const [renewed, setRenewed] = useState<SignedWebhook>();
  return (
    <>
      <DialogButton label="New secret" icon="lock">
        {(close) => (
          <FormDialog
            title="Replace the signing secret?"
            width={440}
            endpoint={webhooksApi.newSecret}
            initial={{ id: webhook.id }}
            submitLabel="Replace"
            danger
            onClose={close}
            onSaved={setRenewed}
          >
            <p>
              Messages are signed with the new one at once, so the receiver will refuse them until it has it.
            </p>
          </FormDialog>
        )}
      </DialogButton>
      <DialogButton label="Edit" icon="edit" primary>
        {(close) => (
          <FormDialog
            title="Edit webhook"
            width={640}
            endpoint={webhooksApi.update}
            initial={webhook}
            success={messages.updated}
            onClose={close}
          >
            <WebhookFields />
          </FormDialog>
        )}
      </DialogButton>
      {renewed && <WebhookSecretDialog webhook={renewed} onClose={() => setRenewed(undefined)} />}
    </>
  );
}

export default function WebhookPage(): ReactElement {
  const id = useRecordId();
  return (
    <RecordPage query={useApi(webhooksApi.get, { id })}>
      {(webhook) => (
        <Page
          title={webhook.name}
          status={
            <StatusTag
              status={webhook.active ? 'Active' : 'Inactive'}
              tones={{ Active: 'success', Inactive: 'neutral' }}
            />
          }
          actions={<WebhookActions webhook={webhook} />}
        >
          <ColumnLayout>
            <Section title="Receiver">
              <Facts
                wide={['Address', 'Events']}
                items={{
                  Address: webhook.url,
                  For: webhook.contract_name ?? 'Every contract',
                  Events: webhook.events.map((key) => `${eventTriggers[key].name} (${key})`).join(', '),
                }}
              />
              <TestConnectionButton
                key={webhook.version}
                endpoint={webhooksApi.test}
                input={{ id }}
                hint="It sends a signed ping."
              />
            </Section>
            <Deliveries webhookId={id} />
            <Section title="Checking the signature">
              <SignatureNote />
            </Section>
          </ColumnLayout>
        </Page>
      )}
    </RecordPage>
  );
}
