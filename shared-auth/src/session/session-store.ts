import type { Profile, Roles } from '@precinct/shared-api/session';
import { create } from 'zustand';
import { queryClient } from '../api/query-client';
import { eraseCopies } from './device-store';
import { clearLocalData } from './local-data';

export interface Session {
  /** The stages between `signed-out` and `ready` are those that the server enforces on every call. */
  stage: 'starting' | 'unreachable' | 'signed-out' | 'two-factor' | 'new-password' | 'ready';
  profile: Profile | null;
  roles: Roles | null;
  /** The contract switcher's choice. Null: all of the user's contracts. */
  contractId: number | null;
  /** The user signed out themselves, so the next sign-in does not return to the page that they left. */
  leftByChoice: boolean;
}

const EMPTY = { profile: null, roles: null, contractId: null, leftByChoice: false };

export const sessionStore = create<Session>(() => ({ ...EMPTY, stage: 'starting' }));

export function useSession<Slice>(select: (session: Session) => Slice): Slice {
  return sessionStore(select);
}

let lastProfile: Profile | null = null;

/** The signed-in user. It outlasts a sign-out by the one render in which the page is still there. */
export function useProfile(): Profile {
  lastProfile = sessionStore((session) => session.profile) ?? lastProfile;
  if (!lastProfile) throw new Error('useProfile is for pages that need a signed-in user');
  return lastProfile;
}

export function forgetSession(reason: 'choice' | 'expired' | 'forbidden'): void {
  clearLocalData(reason === 'forbidden' ? 'everything' : 'session');
  void eraseCopies();
  sessionStore.setState({ ...EMPTY, stage: 'signed-out', leftByChoice: reason === 'choice' });
  queryClient.clear();
}
