import { Icon } from '@precinct/shared-ui';
import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { APPROVALS, useAwaitingTotal } from './use-awaiting-total';

export function ApprovalsCount(): ReactElement | null {
  const total = useAwaitingTotal();
  if (total === null) return null;
  return (
    <Link
      className="approvals-count"
      to={APPROVALS}
      aria-label={total ? `Approvals ${total} waiting` : undefined}
    >
      <Icon name="check" /> Approvals {Boolean(total) && <b>{total}</b>}
    </Link>
  );
}
