import { useProfile } from '@precinct/shared-auth';
import { CLAIMS, under } from '../addresses';

type Address = (record: { id: number }) => string;

/** Staff and suppliers share these screens, but neither may enter the other's section. */
export function useClaimAddresses(): { isSupplier: boolean; claim: Address; job: Address } {
  return useProfile().organization.is_supplier
    ? {
        isSupplier: true,
        claim: under('/supplier-portal/maintenance-claims'),
        job: under('/supplier-portal/jobs'),
      }
    : { isSupplier: false, claim: under(CLAIMS), job: under('/v2/job-list') };
}
