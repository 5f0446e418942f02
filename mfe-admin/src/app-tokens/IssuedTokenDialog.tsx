import type { OutputOf } from '@precinct/shared-api';
import type { appTokensApi } from '@precinct/shared-api/platform';
import { Typography } from 'antd';
import type { ReactElement } from 'react';
import { SecretDialog } from '../secrets/SecretDialog';

export type IssuedToken = OutputOf<typeof appTokensApi.create>;

const EXAMPLE_PATHS: Record<string, string> = {
  'order:read': '/api/orders',
  'case_management:read': '/api/cases',
  'job_list:read': '/api/runsheet',
};

export function IssuedTokenDialog({
  issued,
  onClose,
}: {
  issued: IssuedToken;
  onClose: () => void;
}): ReactElement {
  const { name, remote, token, permissions } = issued;
  const path = permissions.map((permission) => EXAMPLE_PATHS[permission]).find(Boolean);
  const example = `curl -H "Authorization: Bearer ${token}" ${location.origin}${path ?? '/api/PATH'}`;

  return (
    <SecretDialog title={`Token for ${remote ?? name}`} secret={token} onClose={onClose}>
      {remote ? (
        <Typography.Paragraph>Give it to the team as PRECINCT_TOKEN.</Typography.Paragraph>
      ) : (
        <>
          <Typography.Paragraph>
            Send it with every call, like this.{!path && ' The API reference has the paths.'}
          </Typography.Paragraph>
          <Typography.Paragraph code copyable>
            {example}
          </Typography.Paragraph>
        </>
      )}
    </SecretDialog>
  );
}
