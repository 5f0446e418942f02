import type { PageDefinition } from '@precinct/shared-api/federation';
import { contractPage } from '../tab-page';

const READ = 'sor:read';

export const ratePages: PageDefinition[] = [
  contractPage('sor', 'Schedule of rates', READ, () => import('./RateListPage')),
  contractPage('sor/add', 'New rate', 'sor:create', () => import('./NewRatePage')),
  contractPage('sor/versions', 'Dated prices', READ, () => import('./DatedPricesPage')),
  contractPage('sor/recurring-modes', 'Recurring modes', READ, () => import('./RecurringModesPage')),
  contractPage('sor/:rateId', 'Rate', READ, () => import('./RatePage')),
];
