import { type Access, describePermission } from '@precinct/shared-api';
import type { Session } from '../auth/sessions';
import { ApiError } from '../errors';
import { holds } from './authorize';

function reasonToForbid(access: Exclude<Access, 'public'>, session: Session): string | undefined {
  if (session.actor.appToken)
    return access === 'super-user-or-token' ? undefined : 'An app token may not do this';
  if (access === 'before-two-factor') return undefined;
  if (session.awaitsTwoFactor) return 'Pass the two-factor check first';
  if (access === 'before-new-password') return undefined;
  if (session.passwordExpired) return 'Your password has expired. Choose a new one first';
  if (access === 'signed-in' || session.actor.isSuper) return undefined;
  if (access === 'super-user' || access === 'super-user-or-token') return 'Only a super user may do this';
  return holds(session.actor, access) ? undefined : `You may not ${describePermission(access)}`;
}

/** An endpoint's access rule. It is checked before the body is read. */
export function checkAccess(
  access: Exclude<Access, 'public'>,
  session: Session | undefined,
): asserts session {
  if (!session) throw new ApiError(401, 'Sign in to continue');
  const reason = reasonToForbid(access, session);
  if (reason) throw new ApiError(403, reason);
}
