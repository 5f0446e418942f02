import { type Selectable, sql } from 'kysely';
import { type Actor, loadActor } from '../access/actor';
import { holds } from '../access/authorize';
import type { SystemContext } from '../context';
import type { Db, Tables } from '../db/tables';
import { withIds } from '../records/update-all';
import type { Session } from './sessions';
import { hashToken } from './tokens';

/** Tells an app token from a session's, which has no dot. It also lets a secret scanner spot one. */
export const APP_TOKEN_PREFIX = 'precinct.';

type Token = Selectable<Tables['app_tokens']>;

/** A token never does more than its creator could do now. One that releases a remote has no duties at all. */
async function actorOf(db: Db, token: Token): Promise<Actor | undefined> {
  const identity = {
    id: token.created_by,
    name: `${token.name} (app token)`,
    isSuper: false,
    isSupplier: false,
    appToken: { id: token.id, remote: token.remote },
  };
  if (token.remote) return { ...identity, organizationId: 0, kind: 'client', grants: [] };
  const creator = await loadActor(db, token.created_by);
  if (!creator) return undefined;
  const contracts = await db
    .selectFrom('contracts')
    .select(['id', 'name'])
    .where(withIds(token.contract_ids))
    .execute();
  const grants = contracts.map(({ id, name }) => ({
    contractId: id,
    contractName: name,
    roleId: 0,
    roleName: 'App token',
    locationName: null,
    lft: null,
    permissions: token.permissions.filter((permission) => holds(creator, permission, { contract_id: id })),
  }));
  return { ...creator, ...identity, grants };
}

export async function findTokenSession(
  { db, now }: SystemContext,
  text: string,
): Promise<Session | undefined> {
  const token = await db
    .updateTable('app_tokens')
    .set({ last_used_at: now.toISOString() })
    .where('token_hash', '=', hashToken(text))
    .where('revoked_at', 'is', null)
    .where(sql<boolean>`coalesce(expires_at > ${now.toISOString()}, true)`)
    .returningAll()
    .executeTakeFirst();
  const actor = token && (await actorOf(db, token));
  if (!actor) return undefined;
  return {
    id: 0,
    actor,
    mfaRequired: false,
    mfaEnabled: false,
    twoFactorPassed: false,
    awaitsTwoFactor: false,
    passwordExpiresAt: null,
    passwordExpired: false,
  };
}
