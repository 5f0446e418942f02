import { menuGroups, type PageDefinition } from '@precinct/shared-api/federation';
import { alsoInSettings } from '../addresses';

const TAX_CODES = '/v2/tax-versioning';

export const taxPages: PageDefinition[] = [
  {
    paths: alsoInSettings(TAX_CODES),
    title: 'Tax versioning',
    access: 'tax_and_versioning:read',
    menu: { group: menuGroups.finance, order: 90, icon: 'adjust' },
    load: () => import('./TaxListPage'),
  },
  {
    paths: alsoInSettings(`${TAX_CODES}/:id`),
    title: 'Tax code',
    access: 'tax_and_versioning:read',
    parent: TAX_CODES,
    load: () => import('./TaxPage'),
  },
];
