import type { Permission } from '@precinct/shared-api';
import type { Selectable } from 'kysely';
import type { Context } from '../context';
import type { Tables } from '../db/tables';
import { notFound } from '../errors';
import type { Actor } from './actor';
import { anywhere, type Condition, scope } from './scope';

/** The contract, if the actor has any duty on it. For checking an id that a request mentions. */
export async function requireContract(
  { db, actor }: Context,
  id: number,
): Promise<Selectable<Tables['contracts']>> {
  const contract = await db
    .selectFrom('contracts')
    .selectAll()
    .where('id', '=', id)
    .where(scope(actor, 'any-duty', { contract: 'id', subtree: anywhere, supplier: 'all', tenant: 'all' }))
    .executeTakeFirst();
  return contract ?? notFound('contract');
}

export function locationScope(actor: Actor, permission: Permission | 'any-duty'): Condition {
  return scope(actor, permission, {
    contract: 'properties.contract_id',
    subtree: (contains) => contains('properties.lft'),
    supplier: 'all',
    tenant: 'all',
  });
}

/** The location, if it is in this contract and within one of the actor's duties. */
export async function requireLocation(
  { db, actor }: Context,
  contractId: number,
  id: number,
): Promise<Selectable<Tables['properties']>> {
  const location = await db
    .selectFrom('properties')
    .selectAll()
    .where('id', '=', id)
    .where('contract_id', '=', contractId)
    .where(locationScope(actor, 'any-duty'))
    .executeTakeFirst();
  return location ?? notFound('location');
}
