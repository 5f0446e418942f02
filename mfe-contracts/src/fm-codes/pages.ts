import type { PageDefinition } from '@precinct/shared-api/federation';
import { contractPage } from '../tab-page';

export const fmCodePages: PageDefinition[] = [
  contractPage('fm-codes', 'FM codes', 'fm_code:read', () => import('./FmCodesPage')),
];
