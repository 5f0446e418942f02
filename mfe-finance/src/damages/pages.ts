import { menuGroups, type PageDefinition } from '@precinct/shared-api/federation';
import { DAMAGES } from '../addresses';

export const damagesPages: PageDefinition[] = [
  {
    paths: [DAMAGES],
    title: 'Liquidated damages',
    access: 'liquidated_damages:read',
    menu: { group: menuGroups.finance, order: 40, icon: 'warning' },
    load: () => import('./DamagesListPage'),
  },
  {
    paths: [`${DAMAGES}/:id`],
    title: 'Claim for damages',
    access: 'liquidated_damages:read',
    parent: DAMAGES,
    load: () => import('./DamagesPage'),
  },
];
