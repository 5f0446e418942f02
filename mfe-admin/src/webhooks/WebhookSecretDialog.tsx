import type { OutputOf } from '@precinct/shared-api';
import type { webhooksApi } from '@precinct/shared-api/notifications';
import type { ReactElement } from 'react';
import { SecretDialog } from '../secrets/SecretDialog';
import { SignatureNote } from './SignatureNote';

export type SignedWebhook = OutputOf<typeof webhooksApi.newSecret>;

export function WebhookSecretDialog({
  webhook,
  onClose,
}: {
  webhook: SignedWebhook;
  onClose: () => void;
}): ReactElement {
  return (
    <SecretDialog title={`Signing secret of ${webhook.name}`} secret={webhook.secret} onClose={onClose}>
      <SignatureNote />
    </SecretDialog>
  );
}
