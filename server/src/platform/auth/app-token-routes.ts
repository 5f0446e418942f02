import { describePermission, type OutputOf, type ParsedInputOf } from '@precinct/shared-api';
import { type AppToken, appTokensApi } from '@precinct/shared-api/platform';
import { sql } from 'kysely';
import { holds } from '../access/authorize';
import { authorizeForInstallation } from '../access/installation';
import { requireContract } from '../access/places';
import { type Context, inTransaction } from '../context';
import { given } from '../db/expressions';
import { refuse } from '../errors';
import { OWN_TRANSACTIONS, type Route, route } from '../http/route';
import { defineList } from '../lists/define-list';
import { audit } from '../records/audit';
import { withIds } from '../records/update-all';
import { APP_TOKEN_PREFIX } from './app-tokens';
import { DAY, hashToken, later, newToken } from './tokens';

type TokenInput = ParsedInputOf<typeof appTokensApi.create>;
type Issued = OutputOf<typeof appTokensApi.create>;

const tokenList = defineList(appTokensApi.list, ({ db, actor, now }, { only_releases }) =>
  db
    .selectFrom('app_tokens as token')
    .innerJoin('users', 'users.id', 'token.created_by')
    .select([
      'token.id',
      'token.name',
      'remote',
      'permissions',
      'created_by',
      'created_at',
      'expires_at',
      'last_used_at',
    ])
    .select([
      'users.name as created_by_name',
      sql<
        string | null
      >`(select string_agg(name, ', ' order by name) from contracts where id = any(contract_ids))`.as(
        'contract_names',
      ),
      sql<
        AppToken['status']
      >`case when revoked_at is not null then 'Revoked' when expires_at <= ${now.toISOString()} then 'Expired' else 'Active' end`.as(
        'status',
      ),
    ])
    .$if(only_releases === true, (tokens) => tokens.where('remote', 'is not', null))
    .where(given('created_by', actor.isSuper ? undefined : actor.id)),
);

async function checkScope(ctx: Context, { remote, contract_ids, permissions }: TokenInput): Promise<void> {
  authorizeForInstallation(ctx.actor, 'app_token:create');
  if (remote) {
    if (!ctx.actor.isSuper) refuse('Only a super user may make a token that releases a remote', 'remote');
    if (permissions.length + contract_ids.length > 0)
      refuse('A token that releases a remote does nothing else', 'remote');
    return;
  }
  if (contract_ids.length === 0) refuse('Choose at least one contract', 'contract_ids');
  if (permissions.length === 0) refuse('Choose at least one permission', 'permissions');
  if (permissions.some((permission) => permission.startsWith('app_token:')))
    refuse('A token cannot manage tokens', 'permissions');
  for (const contract_id of contract_ids) {
    const { name } = await requireContract(ctx, contract_id);
    const lacking = [...permissions, 'app_token:create' as const].find(
      (one) => !holds(ctx.actor, one, { contract_id }),
    );
    if (lacking)
      refuse(
        `You may not ${describePermission(lacking)} on all of ${name}, so neither may your token`,
        'permissions',
      );
  }
}

async function create(ctx: Context, input: TokenInput): Promise<Issued> {
  await checkScope(ctx, input);
  const token = APP_TOKEN_PREFIX + newToken();
  const details = {
    name: input.name,
    remote: input.remote,
    contract_ids: [...new Set(input.contract_ids)],
    permissions: [...new Set(input.permissions)],
    expires_at: input.expires_in_days ? later(ctx.now, input.expires_in_days * DAY) : null,
  };
  const { id } = await ctx.db
    .insertInto('app_tokens')
    .values({
      ...details,
      token_hash: hashToken(token),
      created_by: ctx.actor.id,
      created_at: ctx.now.toISOString(),
    })
    .returning('id')
    .executeTakeFirstOrThrow();
  await audit(ctx, [{ action: 'create', table: 'app_tokens', id, after: details }]);
  return { ...(await tokenList.one(ctx, { id })), token };
}

async function rotate(ctx: Context, { id }: { id: number }): Promise<Issued> {
  const row = await tokenList.one(ctx, { id });
  if (row.status !== 'Active') refuse(`The token is ${row.status}. Create a new one`);
  if (row.remote ? !ctx.actor.isSuper : row.created_by !== ctx.actor.id)
    refuse(`Only ${row.remote ? 'a super user' : row.created_by_name} can replace this token`);
  const token = APP_TOKEN_PREFIX + newToken();
  await ctx.db
    .updateTable('app_tokens')
    .set({ token_hash: hashToken(token) })
    .where('id', '=', id)
    .execute();
  await audit(ctx, [{ action: 'replace', table: 'app_tokens', id }]);
  return { ...row, token };
}

export const appTokenRoutes: Route[] = [
  route(appTokensApi.list, tokenList.page),
  route(
    appTokensApi.create,
    (ctx, input) => inTransaction(ctx, (trx) => create(trx, input)),
    OWN_TRANSACTIONS,
  ),
  route(
    appTokensApi.rotate,
    (ctx, input) => inTransaction(ctx, (trx) => rotate(trx, input)),
    OWN_TRANSACTIONS,
  ),
  route(appTokensApi.revoke, (ctx, selection) =>
    tokenList.bulk(ctx, selection, {
      async run(rows) {
        const ids = rows.map(({ id }) => id);
        await ctx.db
          .updateTable('app_tokens')
          .set({ revoked_at: ctx.now.toISOString() })
          .where(withIds(ids))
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
