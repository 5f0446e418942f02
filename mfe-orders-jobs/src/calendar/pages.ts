import { menuGroups, type PageDefinition } from '@precinct/shared-api/federation';

export const calendarPages: PageDefinition[] = [
  {
    paths: ['/v2/lift-inspection-calendar'],
    title: 'Lift calendar',
    access: 'lift_inspection_scheduling:read',
    menu: { group: menuGroups.maintenance, order: 42, icon: 'calendar' },
    load: () => import('./LiftCalendarPage'),
  },
];
