import { menuGroups, type PageDefinition } from '@precinct/shared-api/federation';
import { CERTIFICATES, COMPLIANCE, LIFTS } from './lift-address';

export const liftPages: PageDefinition[] = [
  {
    paths: [LIFTS],
    title: 'Asset management',
    access: 'lift_inspection_scheduling:read',
    menu: { group: menuGroups.maintenance, order: 40, icon: 'lift' },
    load: () => import('./LiftListPage'),
  },
  {
    paths: [`${COMPLIANCE}/board`],
    title: 'Lift compliance',
    access: 'lift_compliance:read',
    menu: { group: menuGroups.maintenance, order: 41, icon: 'shield' },
    load: () => import('./compliance/BoardPage'),
  },
  {
    paths: [CERTIFICATES],
    title: 'Lift certificates',
    access: 'lift_compliance:read',
    parent: `${COMPLIANCE}/board`,
    load: () => import('./compliance/CertificatesPage'),
  },
  {
    paths: [`${COMPLIANCE}/rules`],
    title: 'Lift rules',
    access: 'lift_compliance:read',
    parent: `${COMPLIANCE}/board`,
    load: () => import('./compliance/RulesPage'),
  },
];

export const liftRedirects: Record<string, string> = { [COMPLIANCE]: `${COMPLIANCE}/board` };
