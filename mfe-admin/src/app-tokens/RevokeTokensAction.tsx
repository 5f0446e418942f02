import { appTokensApi } from '@precinct/shared-api/platform';
import { BulkAction } from '@precinct/shared-ui';
import type { ReactElement } from 'react';

export function RevokeTokensAction(): ReactElement {
  return (
    <BulkAction
      endpoint={appTokensApi.revoke}
      label="Revoke"
      icon="lock"
      danger
      confirm="Revoke these tokens? They stop working at once."
      success="Successfully revoked"
    />
  );
}
