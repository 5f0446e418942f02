import { awaitingApi } from '@precinct/shared-api/approvals';
import { useApi, useProfile } from '@precinct/shared-auth';
import { Icon } from '@precinct/shared-ui';
import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';

export function ApprovalsCount(): ReactElement | null {
  const { kind, organization } = useProfile();
  const isStaff = kind !== 'tenant' && !organization.is_supplier;
  const total = useApi(awaitingApi.total, isStaff ? {} : null, { refreshEveryMs: 60_000 }).data?.total;
  if (!isStaff) return null;
  return (
    <Link
      className="approvals-count"
      to="/approvals/home"
      aria-label={total ? `Approvals ${total} waiting` : undefined}
    >
      <Icon name="check" /> Approvals {Boolean(total) && <b>{total}</b>}
    </Link>
  );
}
