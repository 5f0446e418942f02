import { useProfile } from '@precinct/shared-auth';

/** Budgets are kept from suppliers and tenants, whatever their role allows. */
export function useIsStaff(): boolean {
  const { kind, organization } = useProfile();
  return kind !== 'tenant' && !organization.is_supplier;
}
