import { type AppToken, appTokensApi } from '@precinct/shared-api/platform';
import { type Generated, sql } from 'kysely';
import { inTransaction, type SystemContext } from '../context';
import { OWN_TRANSACTIONS, type Route, route } from '../http/route';
import { defineList } from '../lists/define-list';
import { audit } from '../records/audit';
import type { Session } from './sessions';
import { hashToken, newToken } from './tokens';

declare module '../db/tables' {
  interface Tables {
    app_tokens: {
      id: Generated<number>;
      name: string;
      token_hash: string;
      remote: string;
      created_by: number;
      created_at: string;
      last_used_at: string | null;
      revoked_at: string | null;
    };
  }
}

/** Tells an app token from a session's, which has no dot. It also lets a secret scanner spot one. */
export const APP_TOKEN_PREFIX = 'precinct.';

/** An app token has no duties, so it passes only the access rule that names tokens. */
export async function findTokenSession(
  { db, now }: SystemContext,
  text: string,
): Promise<Session | undefined> {
  const token = await db
    .updateTable('app_tokens')
    .set({ last_used_at: now.toISOString() })
    .where('token_hash', '=', hashToken(text))
    .where('revoked_at', 'is', null)
    .returningAll()
    .executeTakeFirst();
  if (!token) return undefined;
  return {
    id: 0,
    actor: {
      id: token.created_by,
      name: `${token.name} (app token)`,
      organizationId: 0,
      kind: 'client',
      isSuper: false,
      isSupplier: false,
      grants: [],
      appToken: { id: token.id, remote: token.remote },
    },
    mfaRequired: false,
    mfaEnabled: false,
    twoFactorPassed: false,
    awaitsTwoFactor: false,
    passwordExpiresAt: null,
    passwordExpired: false,
  };
}

const tokens = defineList(appTokensApi.list, ({ db }) =>
  db
    .selectFrom('app_tokens as token')
    .innerJoin('users', 'users.id', 'token.created_by')
    .select([
      'token.id',
      'token.name',
      'remote',
      'created_at',
      'last_used_at',
      'users.name as created_by_name',
    ])
    .select(
      sql<AppToken['status']>`case when revoked_at is null then 'Active' else 'Revoked' end`.as('status'),
    ),
);

export const appTokenRoutes: Route[] = [
  route(appTokensApi.list, tokens.page),

  route(
    appTokensApi.create,
    (outer, input) =>
      inTransaction(outer, async (ctx) => {
        const token = APP_TOKEN_PREFIX + newToken();
        const { id } = await ctx.db
          .insertInto('app_tokens')
          .values({
            ...input,
            token_hash: hashToken(token),
            created_by: ctx.actor.id,
            created_at: ctx.now.toISOString(),
          })
          .returning('id')
          .executeTakeFirstOrThrow();
        await audit(ctx, [{ action: 'create', table: 'app_tokens', id, after: input }]);
        return { ...(await tokens.one(ctx, { id })), token };
      }),
    OWN_TRANSACTIONS,
  ),

  route(appTokensApi.revoke, (ctx, selection) =>
    tokens.bulk(ctx, selection, {
      async run(rows) {
        const ids = rows.map(({ id }) => id);
        await ctx.db
          .updateTable('app_tokens')
          .set({ revoked_at: ctx.now.toISOString() })
          .where(sql<boolean>`id = any(${ids})`)
          .execute();
        await audit(
          ctx,
          ids.map((id) => ({ action: 'revoke', table: 'app_tokens', id })),
        );
        return { total: ids.length, skipped: [] };
      },
    }),
  ),
];
