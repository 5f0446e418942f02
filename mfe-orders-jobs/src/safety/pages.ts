import { menuGroups, type PageDefinition } from '@precinct/shared-api/federation';
import { HALF_YEAR_FINDINGS, HALF_YEAR_INSPECTIONS, INSPECTIONS } from './safety-address';

const access = 'safety_inspection:read';

export const safetyPages: PageDefinition[] = [
  {
    paths: [INSPECTIONS],
    title: 'Safety inspections',
    access,
    menu: { group: menuGroups.maintenance, order: 50, icon: 'safety' },
    load: () => import('./InspectionListPage'),
  },
  {
    paths: [`${INSPECTIONS}/:id`],
    title: 'Safety inspection',
    access,
    parent: INSPECTIONS,
    load: () => import('./InspectionPage'),
  },
  {
    paths: [HALF_YEAR_INSPECTIONS, HALF_YEAR_FINDINGS],
    title: 'Six-monthly safety',
    access,
    menu: { group: menuGroups.maintenance, order: 52, icon: 'chart' },
    load: () => import('./half-year/HalfYearPage'),
  },
];
