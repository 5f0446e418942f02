import type { Permission } from '@precinct/shared-api';
import { type RawBuilder, sql } from 'kysely';
import {
  type Actor,
  anywhere,
  type Condition,
  type Context,
  notFound,
  onWholeContract,
  refuse,
  scope,
  whyNotAllowed,
} from '../../../platform';

export interface Company {
  company_id: number;
  contract_id?: undefined;
  contract_ids: number[];
}

export const contractsOf = (column: string): RawBuilder<number[]> =>
  sql<number[]>`array(select id from contracts where client_id = ${sql.ref(column)})`;

/** What belongs to a company's books as a whole is open to those who hold the permission on the whole of one of its contracts. */
export function inBooks(actor: Actor, permission: Permission | Permission[], column: string): Condition {
  if (actor.isSuper) return sql.lit(true);
  return sql<boolean>`${sql.ref(column)} in (select client_id from contracts own where ${onWholeContract(actor, permission, 'own.id')})`;
}

export function whyNotInBooks(
  actor: Actor,
  permission: Permission,
  { contract_ids }: Company,
): string | undefined {
  const reasons = contract_ids.map((contract_id) => whyNotAllowed(actor, permission, { contract_id }));
  return reasons.includes(undefined) ? undefined : reasons[0];
}

/** The client companies that the actor works for as staff. */
export function servedBy(actor: Actor, column: string): Condition {
  if (actor.isSuper) return sql.lit(true);
  const duty = scope(actor, 'any-duty', { contract: 'own.id', subtree: anywhere });
  return sql<boolean>`${sql.ref(column)} in (select client_id from contracts own where ${duty})`;
}

export async function requireCompany({ db, actor }: Context, companyId: number): Promise<Company> {
  const company = await db
    .selectFrom('books')
    .select(['company_id', contractsOf('books.company_id').as('contract_ids')])
    .where('company_id', '=', companyId)
    .where(servedBy(actor, 'company_id'))
    .executeTakeFirst();
  return company ?? notFound('company');
}

export async function authorizeInBooks(
  ctx: Context,
  permission: Permission,
  companyId: number,
): Promise<void> {
  const reason = whyNotInBooks(ctx.actor, permission, await requireCompany(ctx, companyId));
  if (reason) refuse(reason);
}
