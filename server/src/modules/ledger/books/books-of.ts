import { addDays, wallClock } from '@precinct/shared-api';
import { sql } from 'kysely';
import { regionalSettings, type Stored, type SystemContext } from '../../../platform';

export type CompanyBooks = Stored<'books'> & { company_name: string; is_gst_registered: boolean };
type Key = { contract_id: number } | { company_id: number };

/** In a transaction, no month is closed until it ends. */
export function booksOf({ db }: SystemContext, key: Key): Promise<CompanyBooks> {
  const company =
    'contract_id' in key
      ? sql<number>`(select client_id from contracts where id = ${key.contract_id})`
      : key.company_id;
  return db
    .selectFrom('books')
    .innerJoin('organizations', 'organizations.id', 'books.company_id')
    .selectAll('books')
    .select(['organizations.name as company_name', 'is_gst_registered'])
    .where('company_id', '=', company)
    .forKeyShare('books')
    .executeTakeFirstOrThrow();
}

/** The date itself, or if its month is closed, the first open day. */
export function firstOpenDate({ closed_through }: CompanyBooks, date: string): string {
  return closed_through !== null && date <= closed_through ? addDays(closed_through, 1) : date;
}

/** A company has no time zone of its own, so its day is the installation's. */
export async function companyToday(ctx: SystemContext): Promise<string> {
  return wallClock(ctx.now, (await regionalSettings.read(ctx)).time_zone).date;
}
