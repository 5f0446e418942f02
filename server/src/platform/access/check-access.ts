import { accessesOf, type AccessRule, describePermission, type Permission } from '@precinct/shared-api';
import type { Session } from '../auth/sessions';
import { ApiError } from '../errors';
import type { Actor } from './actor';
import { holds } from './authorize';

const holdsAny = (actor: Actor, rule: AccessRule): boolean =>
  (accessesOf(rule) as Permission[]).some((permission) => holds(actor, permission));

/** A token is nobody's sign-in, so the calls that are open to any user, such as the profile's, are closed to it. */
function isOpenToToken(rule: AccessRule, actor: Actor): boolean {
  if (rule.access === 'super-user-or-token') return Boolean(actor.appToken?.remote);
  return rule.access.includes(':') && holdsAny(actor, rule);
}

function reasonToForbid(rule: AccessRule, session: Session): string | undefined {
  const { access } = rule;
  if (session.actor.appToken)
    return isOpenToToken(rule, session.actor) ? undefined : 'An app token may not do this';
  if (access === 'before-two-factor') return undefined;
  if (session.awaitsTwoFactor) return 'Pass the two-factor check first';
  if (access === 'before-new-password') return undefined;
  if (session.passwordExpired) return 'Your password has expired. Choose a new one first';
  if (access === 'signed-in' || session.actor.isSuper) return undefined;
  if (access === 'super-user' || access === 'super-user-or-token') return 'Only a super user may do this';
  return holdsAny(session.actor, rule)
    ? undefined
    : `You may not ${describePermission(access as Permission)}`;
}

/** An endpoint's access rule. It is checked before the body is read. */
export function checkAccess(rule: AccessRule, session: Session | undefined): asserts session {
  if (!session) throw new ApiError(401, 'Sign in to continue');
  const reason = reasonToForbid(rule, session);
  if (reason) throw new ApiError(403, reason);
}
