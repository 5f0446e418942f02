import { describePermission, type Permission } from '@precinct/shared-api';
import { sql } from 'kysely';
import type { Context } from '../context';
import { refuse } from '../errors';
import { type Actor, isStaff } from './actor';
import { type Condition, onWholeContract } from './scope';

/** What holds on every contract, such as a master or a role, takes more than a duty on part of one. */
export function whyNotForInstallation(actor: Actor, permission: Permission): string | undefined {
  const isHeld =
    actor.isSuper ||
    (isStaff(actor) &&
      actor.grants.some(({ lft, permissions }) => lft === null && permissions.includes(permission)));
  return isHeld
    ? undefined
    : `You may not ${describePermission(permission)}. Ask an administrator for a duty that allows it`;
}

export function authorizeForInstallation(actor: Actor, permission: Permission): void {
  const reason = whyNotForInstallation(actor, permission);
  if (reason) refuse(reason);
}

/** For rows that may tell of any contract. */
export function onEveryContract(actor: Actor, permission: Permission): Condition {
  return sql<boolean>`not exists (select from contracts any_contract where not ${onWholeContract(actor, permission, 'any_contract.id')})`;
}

export async function authorizeEverywhere({ db, actor }: Context, permission: Permission): Promise<void> {
  const { rows } = await sql<{
    holds: boolean;
  }>`select ${onEveryContract(actor, permission)} as holds`.execute(db);
  if (!rows[0]?.holds)
    refuse(
      `This reaches every contract, so you need a duty on each that lets you ${describePermission(permission)}`,
    );
}
