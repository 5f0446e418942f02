import type { Migrations } from '../platform/db/migrate';
import { access } from './0001-access';
import { platform } from './0002-platform';
import { rates } from './0003-rates';
import { casesAndOrders } from './0004-cases-and-orders';
import { invoices } from './0005-invoices';
import { releases } from './0006-releases';

/** A released migration is never edited: add the next one. */
export const migrations: Migrations = {
  '0001-access': access,
  '0002-platform': platform,
  '0003-rates': rates,
  '0004-cases-and-orders': casesAndOrders,
  '0005-invoices': invoices,
  '0006-releases': releases,
};
