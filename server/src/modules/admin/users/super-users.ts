import type { BulkResult, Selection } from '@precinct/shared-api';
import { superUsersApi } from '@precinct/shared-api/admin';
import { sql } from 'kysely';
import { type Context, defineList, given, refuse, type Route, route, updateRecord } from '../../../platform';
import { lockAccount, lockSuperUsers } from './account-reach';
import { userDetail } from './user-detail';
import { userRows } from './user-list';

const superUsers = defineList(superUsersApi.list, (ctx) => userRows(ctx, given('users.is_super', true)));

async function remove(ctx: Context, selection: Selection): Promise<BulkResult> {
  await lockSuperUsers(ctx);
  const result = await superUsers.bulk(ctx, selection, {
    async run(users) {
      for (const { id } of users) await updateRecord(ctx, 'users', { id }, { is_super: false });
      return { total: users.length, skipped: [] };
    },
  });
  const left = await ctx.db
    .selectFrom('users')
    .innerJoin('organizations', 'organizations.id', 'users.organization_id')
    .innerJoin('credentials', 'credentials.user_id', 'users.id')
    .select('users.id')
    .where(sql<boolean>`is_super and users.active and organizations.active`)
    .executeTakeFirst();
  return left ? result : refuse('The last super user who can sign in cannot be removed');
}

export const superUserRoutes: Route[] = [
  route(superUsersApi.list, superUsers.page),
  route(superUsersApi.add, async (ctx, { user_id: id }) => {
    const user = await lockAccount(ctx, { id }, 'users:update');
    if (user.is_super) refuse(`${user.name} is a super user already`, 'user_id');
    if (!user.active || user.kind === 'supplier' || user.kind === 'tenant')
      refuse('Choose an active FM officer or member of the client staff', 'user_id');
    await updateRecord(ctx, 'users', { id }, { is_super: true });
    return userDetail(ctx, { id });
  }),
  route(superUsersApi.remove, remove),
];
