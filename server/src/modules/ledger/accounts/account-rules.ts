import { type RawBuilder, sql } from 'kysely';
import { type Condition, refuse, type Stored, type SystemContext } from '../../../platform';

export type Account = Stored<'accounts'>;

export const nameOfAccount = ({ gl_code, name }: Pick<Account, 'gl_code' | 'name'>): string =>
  `${gl_code} ${name}`;

/** Only documents write to it, so that it always equals those that are open. */
export const holdsPayables = (column: string): Condition => sql<boolean>`${sql.ref(column)} in (
  select account_id from contract_accounts join master_accounts on master_accounts.id = master_gl_account_id where purpose = 'Payables')`;

export function whyNoEntries(account: Account): string | undefined {
  if (account.blocked) return `Account ${nameOfAccount(account)} is blocked`;
  return account.account_type === 'Posting'
    ? undefined
    : `${nameOfAccount(account)} is a ${account.account_type}, which takes no entries`;
}

/** An account that a person chose for an entry on this contract. */
export async function requireDirectAccount(
  { db }: SystemContext,
  contractId: number,
  id: number,
  field: string,
): Promise<Account> {
  const found = await db
    .selectFrom('accounts')
    .selectAll()
    .select(sql<boolean>`${holdsPayables('accounts.id')}`.as('isPayables'))
    .where('id', '=', id)
    .where('company_id', '=', db.selectFrom('contracts').select('client_id').where('id', '=', contractId))
    .executeTakeFirst();
  const account = found ?? refuse("Choose an account of this contract's company", field);
  const reason = whyNoEntries(account);
  if (reason) refuse(reason, field);
  if (account.isPayables)
    refuse(`${nameOfAccount(account)} holds payables, which only documents change`, field);
  if (!account.direct_posting) refuse(`${nameOfAccount(account)} does not allow direct posting`, field);
  return account;
}

/** The account of an FM code, or else of a category or the nearest one above it. */
export function mappedAccount(
  fmCodeId: RawBuilder<unknown>,
  categoryId: RawBuilder<unknown>,
): RawBuilder<number | null> {
  return sql<number | null>`coalesce(
    (select account_id from contract_accounts where fm_code_id = ${fmCodeId}),
    (select account_id from contract_accounts mapped join service_categories above on above.id = mapped.service_category_id
      where above.id = any(key_ids((select tree_key from service_categories where id = ${categoryId})))
      order by length(above.tree_key) desc limit 1))`;
}

export const glCodeOf = (accountId: RawBuilder<unknown>): RawBuilder<string | null> =>
  sql<string | null>`(select gl_code from accounts where id = ${accountId})`;

export const glCodeOfFmCode = (column: string): RawBuilder<string | null> =>
  glCodeOf(mappedAccount(sql.ref(column), sql`null`));
