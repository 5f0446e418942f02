import { usersApi } from '@precinct/shared-api/admin';
import { type Route, route } from '../../../platform';
import { inviteUser } from './invite-user';
import { setUsersActive } from './set-users-active';
import { userDetail, userList } from './user-list';
import { userLookup } from './user-lookup';

export const userRoutes: Route[] = [
  route(usersApi.list, userList.page),
  route(usersApi.export, userList.export),
  route(usersApi.get, userDetail),
  userLookup,
  route(usersApi.create, inviteUser),
  route(usersApi.deactivate, (ctx, selection) => setUsersActive(ctx, selection, false)),
  route(usersApi.restore, (ctx, selection) => setUsersActive(ctx, selection, true)),
];
