import type { Permission } from '@precinct/shared-api';
import type { Duty, Profile } from '@precinct/shared-api/session';
import { queryClient } from '../api/query-client';
import { KEYS } from '../session/local-data';
import { sessionStore } from '../session/session-store';

export function profileOf(changes: Partial<Profile> = {}): Profile {
  return {
    id: 7,
    version: 1,
    name: 'Mei Lin',
    email: 'mei@example.com',
    phone: null,
    department: null,
    designation: null,
    kind: 'fm-officer',
    organization: { id: 1, name: 'Estate office', is_supplier: false },
    mfa_required: false,
    microsoft2fa_enable: false,
    session_twofa: false,
    password_expired: false,
    time_zone: 'Asia/Singapore',
    ...changes,
  };
}

/** A duty on the whole of contract 1, unless `changes` say otherwise. */
export function dutyWith(permissions: Permission[], changes: Partial<Duty> = {}): Duty {
  const roles: Duty['roles'] = {};
  for (const [module, action] of permissions.map((one) => one.split(':')))
    roles[module] = { ...roles[module], [action]: true };
  const where = { contract_id: 1, contract_name: 'Bedok', location_name: null, lft: null, rgt: null };
  return { ...where, role_name: 'Officer', roles, ...changes };
}

export interface User {
  /** Held on the whole of contract 1. */
  permissions?: Permission[];
  duties?: Duty[];
  isSuper?: boolean;
  profile?: Partial<Profile>;
  /** The contract switcher's choice. */
  contractId?: number;
}

/** Leaves the session as a sign-in would, with the token `first`. */
export function signInAs({
  permissions = [],
  duties,
  isSuper = false,
  contractId,
  ...user
}: User = {}): void {
  const profile = profileOf(user.profile);
  const roles = { is_super: isSuper, data: duties ?? [dutyWith(permissions)] };
  localStorage.setItem(KEYS.token, 'first');
  localStorage.setItem(KEYS.profile, JSON.stringify(profile));
  localStorage.setItem(KEYS.roles, JSON.stringify(roles));
  sessionStore.setState({ stage: 'ready', profile, roles, contractId: contractId ?? null });
}

beforeEach(() => {
  localStorage.clear();
  queryClient.clear();
  sessionStore.setState(sessionStore.getInitialState());
});
