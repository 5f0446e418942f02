import { menuGroups, type PageDefinition } from '@precinct/shared-api/federation';
import { LIFTS } from './lift-address';

export const liftPages: PageDefinition[] = [
  {
    paths: [LIFTS],
    title: 'Asset management',
    access: 'lift_inspection_scheduling:read',
    menu: { group: menuGroups.maintenance, order: 40, icon: 'lift' },
    load: () => import('./LiftListPage'),
  },
];
