import { chartApi } from '@precinct/shared-api/ledger';
import { type RawBuilder, sql } from 'kysely';
import {
  type Actor,
  defineList,
  defineResource,
  given,
  isStaff,
  lookUp,
  onWholeContract,
  refuse,
  requireContract,
  type Route,
  route,
  saveRecord,
} from '../../../platform';
import { contractsOf, inBooks, requireCompany, whyNotInBooks } from '../books/books-scope';
import { holdsPayables } from './account-rules';

const RANGES = /^[\w./-]+(\|[\w./-]+)*$/;

/** A Posting account's own entries, or those of the accounts that a total names. */
function balance(actor: Actor): RawBuilder<string | null> {
  return sql<
    string | null
  >`case when accounts.account_type = 'Posting' or accounts.totalling is not null then (
    select coalesce(sum(line.amount), 0.00) from accounts part
    join journal_lines line on line.account_id = part.id
    join journals on journals.id = line.journal_id
    where part.company_id = accounts.company_id and posting_status <> 'Draft'
      and ${onWholeContract(actor, 'general_ledger:read', 'journals.contract_id')}
      and (part.id = accounts.id or exists (
        select from unnest(string_to_array(accounts.totalling, '|')) as span
        where part.gl_code between split_part(span, '..', 1) and split_part(span, '..', -1)))
  ) end`;
}

export const accounts = defineResource(chartApi, {
  table: 'accounts',
  locate: (ctx, { company_id }) => requireCompany(ctx, company_id),
  whyNot: (actor, action, company) => whyNotInBooks(actor, `chart_of_account:${action}`, company),
  list: defineList(chartApi.list, ({ db, actor }, { company_id }) =>
    db
      .selectFrom('accounts')
      .innerJoin('organizations as company', 'company.id', 'accounts.company_id')
      .selectAll('accounts')
      .select([
        'company.name as company_name',
        balance(actor).as('balance'),
        contractsOf('company.id').as('contract_ids'),
      ])
      .where(inBooks(actor, 'chart_of_account:read', 'company_id'))
      .where(given('company_id', company_id)),
  ),

  async save(ctx, input, before) {
    const isTotal = input.account_type === 'Total' || input.account_type === 'End-Total';
    const totalling = isTotal ? (input.totalling?.replace(/\s/g, '').toUpperCase() ?? null) : null;
    if (totalling !== null && !RANGES.test(totalling))
      refuse('Give codes and ranges, such as 6000..6999|7100', 'totalling');
    if (before && before.account_type === 'Posting' && input.account_type !== 'Posting') {
      const { rows } = await sql`
        select from journal_lines where account_id = ${before.id} union select from contract_accounts where account_id = ${before.id}
      `.execute(ctx.db);
      if (rows.length > 0)
        refuse('It has entries or is mapped, so it stays a Posting account', 'account_type');
    }
    const values = {
      ...input,
      totalling,
      gl_code: input.gl_code.toUpperCase(),
      updated_at: ctx.now.toISOString(),
    };
    return saveRecord(ctx, 'accounts', values, before);
  },
});

export const chartRoutes: Route[] = [
  ...accounts.routes,
  route(chartApi.search, async (ctx, input) => {
    const { client_id } = await requireContract(ctx, input.contract_id);
    const isOffered = sql<boolean>`account_type = 'Posting' and not blocked
      and (${sql.lit(!input.direct)} or (direct_posting and not ${holdsPayables('accounts.id')}))`;
    const options = ctx.db
      .selectFrom('accounts')
      .select([
        'id',
        sql<string>`gl_code || ' ' || name::text collate "C"`.as('name'),
        'income_balance as detail',
      ])
      .where('company_id', '=', client_id)
      .where(sql.lit(isStaff(ctx.actor)))
      .$if(input.id === undefined, (query) => query.where(isOffered));
    return lookUp(ctx, options, input);
  }),
];
