import { describePermission, type Permission, setsUpEstate } from '@precinct/shared-api';
import { refuse } from '../errors';
import { type Actor, isStaff } from './actor';

/** Where a record is. Without a location's key it is the contract as a whole, which a subtree duty does not cover. */
export interface Place {
  contract_id: number;
  lft?: string;
}

/** Whether the actor holds the permission at a place, or without one, on any contract. */
export function holds(actor: Actor, permission: Permission, place?: Place): boolean {
  if (actor.isSuper) return true;
  return actor.grants.some(({ permissions, contractId, lft }) => {
    if (!permissions.includes(permission)) return false;
    return (
      !place || (contractId === place.contract_id && (lft === null || place.lft?.startsWith(lft) === true))
    );
  });
}

export const STAFF_ONLY = "Only the estate's staff can change this";

export function whyNotAllowed(actor: Actor, permission: Permission, place?: Place): string | undefined {
  if (!isStaff(actor) && setsUpEstate(permission)) return STAFF_ONLY;
  if (holds(actor, permission, place)) return undefined;
  const where = holds(actor, permission) ? ' here' : '';
  return `You may not ${describePermission(permission)}${where}. Ask an administrator for a duty that allows it`;
}

/** A 422, not a 403: the permission may be held elsewhere, and the client signs out on 403. */
export function authorize(actor: Actor, permission: Permission, place: Place): void {
  const reason = whyNotAllowed(actor, permission, place);
  if (reason) refuse(reason);
}

/** Of several permissions, any one will do. */
export function whyNoneAllowed(actor: Actor, permissions: Permission[], place: Place): string | undefined {
  const reasons = permissions.map((permission) => whyNotAllowed(actor, permission, place));
  return reasons.includes(undefined) ? undefined : reasons[0];
}
