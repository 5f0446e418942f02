import type { Permission } from '@precinct/shared-api';
import { type Expression, sql, type SqlBool } from 'kysely';
import { type Actor, type Grant, rgtOf } from './actor';

export type Condition = Expression<SqlBool>;

/** Says whether a row lies in a subtree, given a test for one location key. */
type SubtreeRule = (contains: (keyColumn: string) => Condition) => Condition;

export interface ScopeColumns {
  contract: string;
  subtree: SubtreeRule;
  /** The column that names the row's supplier, or `'all'`. Left out, suppliers see no row. */
  supplier?: string;
  /** The column that names the row's tenant user, or `'all'`. Left out, tenants see no row. */
  tenant?: string;
}

const ALWAYS: Condition = sql<boolean>`true`;
const NEVER: Condition = sql<boolean>`false`;

/** For rows that belong to the whole contract and that every duty on it may see. */
export const anywhere: SubtreeRule = () => ALWAYS;

export function atProperty(column: string): SubtreeRule {
  return (contains) =>
    sql<boolean>`${sql.ref(column)} in (select id from properties p where ${contains('p.lft')})`;
}

function ownRows(column: string | undefined, id: number): Condition {
  if (column === undefined) return NEVER;
  return column === 'all' ? ALWAYS : sql<boolean>`${sql.ref(column)} = ${id}`;
}

const covers = (wide: Grant, { contractId, lft }: Grant): boolean =>
  wide.contractId === contractId && (wide.lft === null || lft?.startsWith(wide.lft) === true);

/** The duties that give a permission, without any that lies within another: each costs a test on every row. */
function grantsFor(actor: Actor, permission: Permission | Permission[] | 'any-duty'): Grant[] {
  const held = actor.grants.filter(
    (grant) =>
      permission === 'any-duty' || [permission].flat().some((one) => grant.permissions.includes(one)),
  );
  return held.filter(
    (grant, at) =>
      !held.some((other, place) => covers(other, grant) && (place < at || !covers(grant, other))),
  );
}

/** The one condition that limits a resource to what the actor may see. Every query on it includes this. Of several permissions, any one will do. */
export function scope(
  actor: Actor,
  permission: Permission | Permission[] | 'any-duty',
  columns: ScopeColumns,
): Condition {
  if (actor.isSuper) return ALWAYS;
  const contract = sql.ref(columns.contract);
  const duties = grantsFor(actor, permission);
  if (duties.length === 0) return NEVER;
  const wholeContracts = duties.filter(({ lft }) => lft === null).map(({ contractId }) => contractId);
  const subtrees = duties.flatMap(({ contractId, lft }) => {
    if (lft === null) return [];
    const contains = (key: string): Condition =>
      sql<boolean>`(${sql.ref(key)} >= ${lft} and ${sql.ref(key)} < ${rgtOf(lft)})`;
    return [sql`(${contract} = ${contractId} and ${columns.subtree(contains)})`];
  });
  const whole = wholeContracts.length > 0 ? [sql`${contract} in (${sql.join(wholeContracts)})`] : [];
  const supplier = actor.isSupplier ? ownRows(columns.supplier, actor.organizationId) : ALWAYS;
  const tenant = actor.kind === 'tenant' ? ownRows(columns.tenant, actor.id) : ALWAYS;
  return sql<boolean>`((${sql.join([...whole, ...subtrees], sql` or `)}) and ${supplier} and ${tenant})`;
}

/** For rows that only staff see, and only with a duty on all of their contract. */
export function onWholeContract(
  actor: Actor,
  permission: Permission | Permission[],
  column: string,
): Condition {
  return scope(actor, permission, { contract: column, subtree: () => NEVER });
}
