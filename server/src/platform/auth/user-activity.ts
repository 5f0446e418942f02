import type { SystemContext } from '../context';
import { audit } from '../records/audit';

/** What people do at the door, as against changes to their accounts. Each is an audit entry's action. */
export const userActivities = [
  'sign in',
  'sign out',
  'wrong password',
  'locked out',
  'wrong two-factor code',
  'refused single sign-on',
  'signed out by the provider',
  'end session',
  'change password',
  'switch on two-factor',
  'switch off two-factor',
  'use recovery code',
] as const;

export function recordActivity(
  ctx: SystemContext,
  userId: number,
  action: (typeof userActivities)[number],
  details?: Record<string, string | null>,
): Promise<void> {
  return audit(ctx, [{ action, table: 'users', id: userId, after: details }], userId);
}
