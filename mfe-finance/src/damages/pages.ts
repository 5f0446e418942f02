import { menuGroups, type PageDefinition, type PartDefinition } from '@precinct/shared-api/federation';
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
    title: 'Damages',
    access: 'liquidated_damages:read',
    parent: DAMAGES,
    load: () => import('./DamagesPage'),
  },
];

export const damagesParts: PartDefinition[] = [
  {
    slot: 'order.related',
    id: 'order-damages',
    order: 20,
    access: 'liquidated_damages:read',
    load: () => import('./OrderDamages'),
  },
];
