import { menuGroups, type PageDefinition, type PartDefinition } from '@precinct/shared-api/federation';
import { EQUIPMENT_SCHEDULE, PLANNING, PROPERTY_SCHEDULE, SCHEDULES } from './schedule-address';

const access = 'maintenance_schedule:read';

export const schedulePages: PageDefinition[] = [
  {
    paths: [PLANNING, SCHEDULES, EQUIPMENT_SCHEDULE, PROPERTY_SCHEDULE],
    title: 'Schedules',
    access,
    menu: { group: menuGroups.maintenance, order: 20, icon: 'calendar' },
    load: () => import('./SchedulesPage'),
  },
];

export const scheduleParts: PartDefinition[] = [
  {
    slot: 'programme.schedules',
    id: 'programme-schedules',
    order: 10,
    access,
    load: () => import('./ProgrammeSchedules'),
  },
];
