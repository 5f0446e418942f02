import { menuGroups, type PageDefinition } from '@precinct/shared-api/federation';
import { contractPage } from '../tab-page';

export const slaPages: PageDefinition[] = [
  contractPage('sla', 'SLAs', 'sla:read', () => import('./ContractSlasPage')),
  contractPage('sla/add', 'New SLA', 'sla:create', () => import('./NewSlaPage')),
  contractPage('sla/:slaId', 'SLA', 'sla:read', () => import('./SlaPage')),
  contractPage(
    'operating-hours',
    'Operating hours',
    'sla:read',
    () => import('./operating-hours/ContractHoursPage'),
  ),
  contractPage(
    'priority-set',
    'Priority sets',
    'sla:read',
    () => import('./priority-sets/ContractPrioritySetsPage'),
  ),
  {
    paths: ['/case/sla'],
    title: 'SLAs',
    access: 'sla:read',
    menu: { group: menuGroups.cases, order: 80, icon: 'clock' },
    load: () => import('./AllSlasPage'),
  },
  {
    paths: ['/v2/priority-set'],
    title: 'Priority sets',
    access: 'master_priority_set:read',
    menu: { group: menuGroups.masters, order: 50, icon: 'priority' },
    load: () => import('./priority-sets/MasterPrioritySetsPage'),
  },
  {
    paths: ['/v2/operating-hours', '/settings/operating-hours'],
    title: 'Operating hours',
    access: 'operating_hours:read',
    menu: { group: menuGroups.masters, order: 70, icon: 'calendar' },
    load: () => import('./operating-hours/MasterHoursPage'),
  },
];
