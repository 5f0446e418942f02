import { awaitingApi } from '@precinct/shared-api/approvals';
import { useApi, useProfile } from '@precinct/shared-auth';

export const APPROVALS = '/approvals/home';

/** How many documents wait for the user's decision. Null for someone who is not staff. */
export function useAwaitingTotal(): number | null {
  const { kind, organization } = useProfile();
  const isStaff = kind !== 'tenant' && !organization.is_supplier;
  const { data } = useApi(awaitingApi.total, isStaff ? {} : null, { refreshEveryMs: 60_000 });
  return isStaff ? (data?.total ?? 0) : null;
}
