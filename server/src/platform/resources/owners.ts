import { type Action, type Governed, permissionsFor } from '@precinct/shared-api';
import { type AliasedRawBuilder, sql } from 'kysely';
import { type Actor, isStaff } from '../access/actor';
import { STAFF_ONLY, whyNoneAllowed } from '../access/authorize';
import { whyNotForInstallation } from '../access/installation';
import { requireContract, requireLocation } from '../access/places';
import { anywhere, type Condition, scope } from '../access/scope';
import type { Context } from '../context';
import { given } from '../db/expressions';
import { refuse } from '../errors';

/** Where a record belongs: at a location, to a contract as a whole, or as a master, to the installation. */
export interface Owner {
  contract_id?: number | null;
  lft?: string | null;
}

export function whyNotChanged(
  actor: Actor,
  governed: Governed,
  action: Action,
  { contract_id, lft }: Owner,
): string | undefined {
  if (!contract_id)
    return governed.masterModule
      ? whyNotForInstallation(actor, `${governed.masterModule}:${action}`)
      : 'Choose a contract';
  if (!isStaff(actor)) return STAFF_ONLY;
  return whyNoneAllowed(actor, permissionsFor(governed.modules, action), {
    contract_id,
    lft: lft ?? undefined,
  });
}

export function authorizeChange(actor: Actor, governed: Governed, action: Action, owner: Owner): void {
  const reason = whyNotChanged(actor, governed, action, owner);
  if (reason) refuse(reason);
}

/** The owner that an input names, once its contract is known to be in scope. */
export async function inContract(ctx: Context, { contract_id }: Owner): Promise<Owner> {
  if (contract_id) await requireContract(ctx, contract_id);
  return { contract_id: contract_id ?? null };
}

export function withinLocation(
  ctx: Context,
  place: { contract_id: number; property_id: number },
): Promise<Owner> {
  return requireLocation(ctx, place.contract_id, place.property_id);
}

/** The scope of a resource that only staff see, within the contract that the list asks for. With `key`, its rows are at locations. */
export function readable(
  actor: Actor,
  { modules }: Governed,
  table: string,
  { contract_id }: { contract_id?: number },
  key?: string,
): Condition {
  const contract = `${table}.contract_id`;
  const inScope = scope(actor, permissionsFor(modules, 'read'), {
    contract,
    subtree: key ? (contains) => contains(key) : anywhere,
  });
  return sql<boolean>`(${inScope} and ${given(contract, contract_id)})`;
}

interface OwnerParams {
  contract_id?: number;
  is_master?: boolean;
  with_masters?: boolean;
}

/** The same, for a resource that also has master rows. All staff who may call its list may read those. */
export function ownedRows(actor: Actor, governed: Governed, table: string, params: OwnerParams): Condition {
  const hasMasters =
    isStaff(actor) && (params.is_master ?? (params.with_masters || params.contract_id === undefined));
  const masters = sql`${sql.lit(hasMasters)} and ${sql.ref(`${table}.contract_id`)} is null`;
  if (params.is_master) return sql<boolean>`(${masters})`;
  const owned = sql`${sql.ref(`${table}.contract_id`)} is not null and ${readable(actor, governed, table, params)}`;
  return sql<boolean>`((${masters}) or (${owned}))`;
}

export function isMaster(table: string): AliasedRawBuilder<boolean, 'is_master'> {
  return sql<boolean>`${sql.ref(`${table}.contract_id`)} is null`.as('is_master');
}

/** The rows of one contract, or the masters. */
export function ofOwner(contractId: number | null | undefined, column = 'contract_id'): Condition {
  return contractId
    ? sql<boolean>`${sql.ref(column)} = ${contractId}`
    : sql<boolean>`${sql.ref(column)} is null`;
}

/** For a resource whose rows are all masters. */
export const inInstallation = (): Promise<Owner> => Promise.resolve({});
