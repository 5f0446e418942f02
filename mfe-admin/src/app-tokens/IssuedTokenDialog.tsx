import type { OutputOf } from '@precinct/shared-api';
import { contractLookups } from '@precinct/shared-api/contracts';
import { appTokensApi } from '@precinct/shared-api/platform';
import { Typography } from 'antd';
import type { ReactElement } from 'react';
import { SecretDialog } from '../secrets/SecretDialog';

export type IssuedToken = OutputOf<typeof appTokensApi.create>;

export function IssuedTokenDialog({
  issued,
  onClose,
}: {
  issued: IssuedToken;
  onClose: () => void;
}): ReactElement {
  const { name, remote, token } = issued;
  return (
    <SecretDialog title={`Token for ${remote ?? name}`} secret={token} onClose={onClose}>
      {remote ? (
        <Typography.Paragraph>Give it to the team as PRECINCT_TOKEN.</Typography.Paragraph>
      ) : (
        <>
          <Typography.Paragraph>
            Send it with every call. This one lists the token's contracts:
          </Typography.Paragraph>
          <Typography.Paragraph
            code
            copyable
          >{`curl -H "Authorization: Bearer ${token}" ${location.origin}${contractLookups.contracts.path}`}</Typography.Paragraph>
        </>
      )}
    </SecretDialog>
  );
}
