import { type AccessRule, ruleFor } from '@precinct/shared-api';
import { dutyModules } from '@precinct/shared-api/admin';
import type { UserKind } from '@precinct/shared-api/session';

const WRITES = ['create', 'update', 'delete'] as const;

/**
 * The calls for duties and teams admit whoever manages any kind of user, and then refuse the wrong kind.
 * This narrows their rules to one kind, so that a list offers only what the server will allow.
 */
export function governedFor<Calls extends Record<(typeof WRITES)[number], AccessRule>>(
  calls: Calls,
  kind: UserKind,
): Calls {
  const modules = [dutyModules[kind], 'user_duty'] as const;
  const narrowed = WRITES.map(
    (action) => [action, { ...calls[action], ...ruleFor({ modules }, action) }] as const,
  );
  return { ...calls, ...Object.fromEntries(narrowed) };
}
