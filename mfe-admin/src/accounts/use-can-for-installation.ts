import type { Permission } from '@precinct/shared-api';
import { useCan, useProfile, useSession } from '@precinct/shared-auth';

/** Mirrors the server's rule for what belongs to no contract: it takes a member of staff with a duty on a whole one. */
export function useCanForInstallation(): (permission: Permission) => boolean {
  const can = useCan();
  const { kind } = useProfile();
  const duties = useSession((session) => session.roles)?.data ?? [];
  const isStaff = kind === 'client' || kind === 'fm-officer';
  return (permission) =>
    can('super-user') || (isStaff && duties.some(({ contract_id }) => can(permission, { contract_id })));
}
