import type { DroneInspection } from '@precinct/shared-api/drones';
import type { Place } from '@precinct/shared-auth';

/** Contract 0 is that of a facility that is linked to nothing, where no duty reaches. */
export const inspectionPlace = ({ contract_id, lft }: DroneInspection): Place => ({
  contract_id: contract_id ?? 0,
  lft: lft ?? undefined,
});
