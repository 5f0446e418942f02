import { menuGroups, type PageDefinition, type PartDefinition } from '@precinct/shared-api/federation';
import { CLAIMS } from '../addresses';

const access = 'maintenance_claim:read';

export const claimPages: PageDefinition[] = [
  {
    paths: [CLAIMS],
    title: 'Maintenance claims',
    access,
    menu: { group: menuGroups.finance, order: 6, icon: 'checklist' },
    load: () => import('./ClaimListPage'),
  },
  {
    paths: [`${CLAIMS}/:id`],
    title: 'Maintenance claim',
    access,
    parent: CLAIMS,
    load: () => import('./ClaimPage'),
  },
];

export const claimParts: PartDefinition[] = [
  { slot: 'claims.list', id: 'claims', order: 10, access, load: () => import('./ClaimList') },
  { slot: 'claims.claim', id: 'claim', order: 10, access, load: () => import('./ClaimPart') },
];
