import type { BulkResult, Selection } from '@precinct/shared-api';
import type { UserRow } from '@precinct/shared-api/admin';
import { sql } from 'kysely';
import { type Context, endSessionsOf, refuse, updateRecord } from '../../../platform';
import { dutiesWhere, userList } from './user-list';

/** An account spans contracts, so changing it takes the permission on every one of its duties. */
async function usersBeyondReach({ db, actor }: Context, active: boolean): Promise<Set<number>> {
  const rows = await db
    .selectFrom('user_duties as duty')
    .innerJoin('users', 'users.id', 'duty.user_id')
    .select('users.id')
    .where(sql<boolean>`${dutiesWhere(actor, active ? 'users:update' : 'users:delete')} is not true`)
    .execute();
  return new Set(rows.map(({ id }) => id));
}

export async function setUsersActive(
  ctx: Context,
  selection: Selection,
  active: boolean,
): Promise<BulkResult> {
  const { db, actor } = ctx;
  // Locked first, so that two super users cannot deactivate each other at the same moment.
  const supers = await db
    .selectFrom('users')
    .select(['id', 'active'])
    .where('is_super', '=', true)
    .orderBy('id')
    .forNoKeyUpdate()
    .execute();
  if (supers.some((user) => user.id === actor.id && !user.active))
    refuse('Your account has just been deactivated');
  const beyondReach = await usersBeyondReach(ctx, active);

  function whyNot(user: UserRow): string | undefined {
    if (user.id === actor.id) return 'You cannot change your own account here';
    if (user.active === active) return `The user is already ${user.status}`;
    if (user.is_super && !actor.isSuper) return 'Only a super user can change a super user';
    return beyondReach.has(user.id) ? 'The user also has duties that you do not administer' : undefined;
  }

  return userList.bulk(ctx, selection, {
    whyNot,
    async run(users) {
      for (const { id } of users) {
        await updateRecord(ctx, 'users', { id }, { active });
        await endSessionsOf(ctx, id);
      }
      return { total: users.length, skipped: [] };
    },
  });
}
