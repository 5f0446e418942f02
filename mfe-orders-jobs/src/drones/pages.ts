import { menuGroups, type PageDefinition } from '@precinct/shared-api/federation';
import { DRONE_FACILITIES, DRONE_INSPECTIONS } from './addresses';

export const dronePages: PageDefinition[] = [
  {
    paths: [DRONE_INSPECTIONS],
    title: 'Drone inspections',
    access: 'drone_inspection:read',
    menu: { group: menuGroups.maintenance, order: 60, icon: 'camera' },
    load: () => import('./InspectionsPage'),
  },
  {
    paths: [DRONE_FACILITIES],
    title: 'Drone facilities',
    access: 'drone_inspection:read',
    menu: { group: menuGroups.maintenance, order: 62, icon: 'building' },
    load: () => import('./FacilitiesPage'),
  },
];
