import type { Module } from '../../platform';
import { connectionRoutes } from './connection-routes';
import { facilityRoutes } from './facilities';
import { inspectionRoutes } from './inspections';
import { syncDrones } from './mirror';
import { pictureRoutes } from './pictures';

export { storeFacilities, storeInspections } from './mirror';

export const dronesModule: Module = {
  routes: [...connectionRoutes, ...facilityRoutes, ...inspectionRoutes, ...pictureRoutes],
  jobs: [syncDrones],
  constraints: {
    drone_facilities_property_key: {
      field: 'property_id',
      message: 'This property is linked to a facility already',
    },
    drone_inspections_job_key: { field: 'job_id', message: 'This job is linked to an inspection already' },
  },
};
