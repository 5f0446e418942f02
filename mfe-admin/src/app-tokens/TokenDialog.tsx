import { describePermission, type Permission } from '@precinct/shared-api';
import { type AppToken, appTokensApi } from '@precinct/shared-api/platform';
import { useCan, useProfile } from '@precinct/shared-auth';
import { Facts, formatInstant, FormDialog } from '@precinct/shared-ui';
import { Button, Modal } from 'antd';
import { type ReactElement, useState } from 'react';
import type { IssuedToken } from './IssuedTokenDialog';

interface TokenDialogProps {
  token: AppToken;
  onClose: () => void;
  onIssued: (token: IssuedToken) => void;
}

export function TokenDialog({ token, onClose, onIssued }: TokenDialogProps): ReactElement {
  const { id, time_zone } = useProfile();
  const can = useCan();
  const [isReplacing, setReplacing] = useState(false);
  const isTheirs = token.remote ? can('super-user') : token.created_by === id;
  const mayReplace = token.status === 'Active' && isTheirs && can(appTokensApi.rotate.access);

  if (isReplacing) {
    return (
      <FormDialog
        title={`Replace ${token.name}?`}
        width={440}
        endpoint={appTokensApi.rotate}
        initial={{ id: token.id }}
        submitLabel="Replace"
        danger
        onClose={onClose}
        onSaved={onIssued}
      >
        <p>
          It gets a new text, and keeps its permissions and its expiry. The old text stops working at once.
        </p>
      </FormDialog>
    );
  }
  return (
    <Modal
      open
      title={token.name}
      width={600}
      onCancel={onClose}
      footer={mayReplace ? <Button onClick={() => setReplacing(true)}>Replace</Button> : null}
    >
      <Facts
        wide={['Contracts', 'May']}
        items={{
          Status: token.status,
          'Created by': token.created_by_name,
          Created: formatInstant(token.created_at, time_zone),
          Expires: token.expires_at ? formatInstant(token.expires_at, time_zone) : 'Never',
          'Last used': token.last_used_at ? formatInstant(token.last_used_at, time_zone) : 'Never',
          Contracts: token.contract_names ?? false,
          May: token.remote
            ? `release ${token.remote}`
            : token.permissions.map((key) => describePermission(key as Permission)).join('; '),
        }}
      />
    </Modal>
  );
}
