import { formatDate, wallClock } from '@precinct/shared-api';
import type { ApprovalStep } from '@precinct/shared-api/approvals';

/** For the foot of a printed document. */
export function approvalLine({
  decided_by_name,
  role_name,
  on_behalf_of_name,
  is_override,
  decided_at,
  time_zone,
}: ApprovalStep): string {
  const as = is_override
    ? 'super user'
    : on_behalf_of_name
      ? `for ${on_behalf_of_name}, ${role_name}`
      : role_name;
  return `Approved by ${decided_by_name} (${as}) on ${formatDate(decided_at && wallClock(decided_at, time_zone).date)}`;
}
