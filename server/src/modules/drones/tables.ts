import type { DroneFacility, DroneInspection } from '@precinct/shared-api/drones';
import type { Versioned } from '../../platform';

declare module '../../platform/db/tables' {
  interface Tables {
    drone_facilities: Versioned &
      Pick<DroneFacility, 'facility_id' | 'name' | 'address' | 'status' | 'contract_id' | 'property_id'>;
    drone_inspections: Versioned &
      Pick<
        DroneInspection,
        'inspection_id' | 'drone_facility_id' | 'name' | 'status' | 'starts_at' | 'ends_at' | 'job_id'
      >;
    drone_sync: { synced_at: string | null; sync_error: string | null };
  }
}
