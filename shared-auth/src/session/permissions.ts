import type { Access } from '@precinct/shared-api';
import type { Duty, Roles } from '@precinct/shared-api/session';
import { useCallback } from 'react';
import { useSession } from './session-store';

/**
 * Where a record is; most rows can be passed as they are. Without `lft` it is the contract as a whole, which a
 * subtree duty does not cover. `anywhere` accepts a duty on any part of the contract.
 */
export interface Place {
  contract_id: number;
  lft?: string;
  anywhere?: boolean;
}

/** Mirrors the server's rule, to decide what to show. Without a place: on any contract. */
export type Can = (access: Access, place?: Place) => boolean;

function covers({ contract_id, lft, rgt }: Duty, place: Place): boolean {
  if (contract_id !== place.contract_id) return false;
  if (lft === null || rgt === null || place.anywhere) return true;
  return place.lft !== undefined && place.lft >= lft && place.lft < rgt;
}

export function allows(roles: Roles | null, access: Access, place?: Place): boolean {
  if (access === 'public') return true;
  if (!roles) return false;
  if (roles.is_super) return true;
  const [module = '', action] = access.toLowerCase().split(':');
  if (action === undefined) return !access.startsWith('super-user');
  return roles.data.some((duty) => duty.roles[module]?.[action] === true && (!place || covers(duty, place)));
}

export function useCan(): Can {
  const roles = useSession((session) => session.roles);
  return useCallback((access, place) => allows(roles, access, place), [roles]);
}
