import type { Option } from '@precinct/shared-api';
import { type Expression, sql } from 'kysely';
import { anywhere, type Context, holds, scope } from '../../../platform';

/** Whoever may create a contract may choose any client. Others know only the clients that they work for. */
export function clientCompanies({ db, actor }: Context): Expression<Option> {
  const served = db
    .selectFrom('contracts')
    .select('client_id')
    .where(scope(actor, 'any-duty', { contract: 'contracts.id', subtree: anywhere }));
  return db
    .selectFrom('organizations')
    .select(['id', 'name', 'uen as detail'])
    .where('is_client', '=', true)
    .where('active', '=', true)
    .where(
      holds(actor, 'client_contract_listing:create') ? sql<boolean>`true` : sql<boolean>`id in ${served}`,
    );
}
