import type { OutputOf } from '@precinct/shared-api';
import { emailsApi } from '@precinct/shared-api/cases';
import { useApi } from '@precinct/shared-auth';
import { formatInstant } from '@precinct/shared-ui';
import { Alert } from 'antd';
import type { ReactElement, ReactNode } from 'react';

export function useNewerMail(id: number | null | undefined): OutputOf<typeof emailsApi.latest>['newer'] {
  return (
    useApi(emailsApi.latest, id ? { id } : null, { refreshEveryMs: 15_000, quiet: true }).data?.newer ?? null
  );
}

export function NewerMail({
  newer,
  children,
}: {
  newer: NonNullable<ReturnType<typeof useNewerMail>>;
  children: ReactNode;
}): ReactElement {
  return (
    <Alert
      type="warning"
      showIcon
      title={`A newer mail came from ${newer.from} on ${formatInstant(newer.received_time, newer.time_zone)}.`}
      description={children}
    />
  );
}
