import {
  addDays,
  compareDecimals,
  endOfMonth,
  formatMonth,
  type Permission,
  startOfMonth,
} from '@precinct/shared-api';
import { type Books, booksApi } from '@precinct/shared-api/ledger';
import { sql } from 'kysely';
import {
  type Context,
  logActivity,
  lookUp,
  notFound,
  refuse,
  type Route,
  route,
  type Stored,
  timelineOf,
  updateRecord,
} from '../../../platform';
import { companyToday } from './books-of';
import { authorizeInBooks, inBooks, servedBy } from './books-scope';
import { monthEnd } from './month-end';

const MAX_TOLERANCE = '10.00';

async function readBooks(ctx: Context, { company_id }: { company_id: number }): Promise<Books> {
  const found = await ctx.db
    .selectFrom('books')
    .innerJoin('organizations', 'organizations.id', 'books.company_id')
    .selectAll('books')
    .select(['organizations.name as company_name', 'is_gst_registered'])
    .select(
      sql<boolean>`exists (select from webhook_secrets where company_id = books.company_id)`.as(
        'has_webhook_secret',
      ),
    )
    .where('company_id', '=', company_id)
    .where(inBooks(ctx.actor, 'general_ledger:read', 'company_id'))
    .executeTakeFirst();
  const books = found ?? notFound('company');
  return { ...books, timeline: await timelineOf(ctx, 'books', books.id) };
}

/** Waits for the postings that are under way, and holds back the next. */
function lockBooks({ db }: Context, companyId: number): Promise<Stored<'books'>> {
  return db
    .selectFrom('books')
    .selectAll()
    .where('company_id', '=', companyId)
    .forUpdate()
    .executeTakeFirstOrThrow();
}

export const booksRoutes: Route[] = [
  route(booksApi.companies, (ctx, input) =>
    lookUp(
      ctx,
      ctx.db
        .selectFrom('books')
        .innerJoin('organizations', 'organizations.id', 'books.company_id')
        .select(['organizations.id', 'name', 'uen as detail'])
        .where(
          input.permission === undefined
            ? servedBy(ctx.actor, 'company_id')
            : inBooks(ctx.actor, input.permission as Permission, 'company_id'),
        )
        .$if(input.contract_id !== undefined, (query) =>
          query.where(
            'company_id',
            '=',
            sql<number>`(select client_id from contracts where id = ${input.contract_id})`,
          ),
        ),
      input,
    ),
  ),

  route(booksApi.get, readBooks),

  route(booksApi.save, async (ctx, { company_id, version, ...settings }) => {
    await authorizeInBooks(ctx, 'general_ledger:update', company_id);
    if (compareDecimals(settings.tax_tolerance, MAX_TOLERANCE) > 0)
      refuse(`Use a tolerance of at most $${MAX_TOLERANCE}`, 'tax_tolerance');
    if (settings.bank_account_number && !settings.bank_account_name)
      refuse('Give the name that the account is held in', 'bank_account_name');
    const { id } = await lockBooks(ctx, company_id);
    await updateRecord(ctx, 'books', { id, version }, settings);
    await logActivity(ctx, 'books', id, { action: 'Settings changed' });
    return readBooks(ctx, { company_id });
  }),

  route(booksApi.monthEnd, async (ctx, input) => {
    await readBooks(ctx, input);
    return monthEnd(ctx, input.company_id, endOfMonth(input.month));
  }),

  route(booksApi.close, async (ctx, { company_id, month }) => {
    await authorizeInBooks(ctx, 'general_ledger:allow_close_period', company_id);
    const { id, closed_through } = await lockBooks(ctx, company_id);
    const last = endOfMonth(month);
    if (last >= (await companyToday(ctx))) refuse(`${formatMonth(month)} has not ended yet`, 'month');
    if (closed_through !== null && last <= closed_through)
      refuse(`${formatMonth(month)} is closed already`, 'month');
    await updateRecord(ctx, 'books', { id }, { closed_through: last });
    await logActivity(ctx, 'books', id, { action: `Closed up to the end of ${formatMonth(month)}` });
    return readBooks(ctx, { company_id });
  }),

  route(booksApi.reopen, async (ctx, { company_id, month, remark }) => {
    await authorizeInBooks(ctx, 'general_ledger:allow_close_period', company_id);
    const { id, closed_through } = await lockBooks(ctx, company_id);
    if (closed_through === null || month > closed_through)
      refuse(`${formatMonth(month)} is not closed`, 'month');
    await updateRecord(ctx, 'books', { id }, { closed_through: addDays(startOfMonth(month), -1) });
    await logActivity(ctx, 'books', id, { action: `Reopened from ${formatMonth(month)}`, remark });
    return readBooks(ctx, { company_id });
  }),
];
