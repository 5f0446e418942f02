import { type Duty, type Profile, profileApi } from '@precinct/shared-api/session';
import { type Grant, rgtOf } from '../access/actor';
import type { Context } from '../context';
import { type Route, route } from '../http/route';
import { updateRecord } from '../records/write-records';
import { regionalSettings } from '../settings/installation-settings';
import type { Session } from './sessions';

async function profileOf(ctx: Context, session: Session): Promise<Profile> {
  const { company, ...user } = await ctx.db
    .selectFrom('users')
    .innerJoin('organizations', 'organizations.id', 'users.organization_id')
    .selectAll('users')
    .select('organizations.name as company')
    .where('users.id', '=', ctx.actor.id)
    .executeTakeFirstOrThrow();
  return {
    ...user,
    organization: { id: user.organization_id, name: company, is_supplier: ctx.actor.isSupplier },
    mfa_required: session.mfaRequired,
    microsoft2fa_enable: session.mfaEnabled,
    session_twofa: session.twoFactorPassed,
    password_expired: session.passwordExpired,
    time_zone: (await regionalSettings.read(ctx)).time_zone,
  };
}

function dutyOf(grant: Grant): Duty {
  const roles: Duty['roles'] = {};
  for (const permission of grant.permissions) {
    const [module = '', action = ''] = permission.split(':');
    roles[module] = { ...roles[module], [action]: true };
  }
  return {
    contract_id: grant.contractId,
    contract_name: grant.contractName,
    role_name: grant.roleName,
    location_name: grant.locationName,
    lft: grant.lft,
    rgt: grant.lft && rgtOf(grant.lft),
    roles,
  };
}

export const profileRoutes: Route[] = [
  route(profileApi.get, (ctx, _input, session) => profileOf(ctx, session)),
  route(profileApi.update, async (ctx, { version, ...details }, session) => {
    await updateRecord(ctx, 'users', { id: ctx.actor.id, version }, details);
    return profileOf(ctx, session);
  }),
  route(profileApi.roles, ({ actor }) =>
    Promise.resolve({ is_super: actor.isSuper, data: actor.grants.map(dutyOf) }),
  ),
];
