import type { BulkResult, ParsedInputOf } from '@precinct/shared-api';
import type { usersApi } from '@precinct/shared-api/admin';
import { type Context, endSessionsOf, updateRecord } from '../../../platform';
import { lockSuperUsers, whyNotAccount } from './account-reach';
import { userList } from './user-list';

export async function setUsersActive(
  ctx: Context,
  selection: ParsedInputOf<typeof usersApi.deactivate>,
  active: boolean,
): Promise<BulkResult> {
  await lockSuperUsers(ctx);
  return userList.bulk(ctx, selection, {
    whyNot(user) {
      if (user.id === ctx.actor.id) return 'You cannot change your own account here';
      return user.active === active ? `The user is already ${user.status}` : undefined;
    },
    async run(users) {
      const skipped: BulkResult['skipped'] = [];
      for (const user of users) {
        const reason = await whyNotAccount(ctx, user, active ? 'users:update' : 'users:delete');
        if (reason) {
          skipped.push({ id: user.id, reason });
          continue;
        }
        await updateRecord(ctx, 'users', { id: user.id }, { active });
        await endSessionsOf(ctx, user.id);
      }
      return { total: users.length - skipped.length, skipped };
    },
  });
}
