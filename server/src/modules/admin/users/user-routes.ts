import { type User, usersApi } from '@precinct/shared-api/admin';
import { type Context, isStaff, refuse, type Route, route, STAFF_ONLY } from '../../../platform';
import { inviteAgain, resetTwoFactor, unlockUser, updateUser } from './change-account';
import { userImport } from './import-users';
import { inviteUser } from './invite-user';
import { setUsersActive } from './set-users-active';
import { userDetail } from './user-detail';
import { userList } from './user-list';
import { userLookup } from './user-lookup';

function thenRead<Input extends { id: number }>(
  change: (ctx: Context, input: Input) => Promise<void>,
): (ctx: Context, input: Input) => Promise<User> {
  return (ctx, input) => change(ctx, input).then(() => userDetail(ctx, input));
}

export const userRoutes: Route[] = [
  route(usersApi.list, userList.page),
  route(usersApi.export, userList.export),
  route(usersApi.get, userDetail),
  userLookup,
  route(usersApi.checkEmail, async ({ db, actor }, { email }) => {
    if (!isStaff(actor)) refuse(STAFF_ONLY);
    return {
      existed: Boolean(
        await db.selectFrom('users').select('id').where('email', '=', email).executeTakeFirst(),
      ),
    };
  }),
  route(usersApi.create, inviteUser),
  ...[usersApi.update, usersApi.updateByPost].map((update) =>
    route(update, (ctx, input, session) =>
      updateUser(ctx, input, session.id).then(() => userDetail(ctx, input)),
    ),
  ),
  ...userImport.routes,
  route(usersApi.inviteAgain, thenRead(inviteAgain)),
  route(usersApi.unlock, thenRead(unlockUser)),
  route(usersApi.resetTwoFactor, thenRead(resetTwoFactor)),
  route(usersApi.deactivate, (ctx, selection) => setUsersActive(ctx, selection, false)),
  route(usersApi.restore, (ctx, selection) => setUsersActive(ctx, selection, true)),
];
