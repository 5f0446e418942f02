import { authApi, type Profile, profileApi, type Roles } from '@precinct/shared-api/session';
import { call } from '../api/call';
import { apiSettings } from '../api/transport';
import { countUnsent } from './device-store';
import { queryClient } from '../api/query-client';
import { keepTokens, KEYS, signOnTimeLeft, readJson, readToken, readUserId, remembered } from './local-data';
import { forgetSession, type Session, sessionStore } from './session-store';

const contractChoice = (profile: Profile): ReturnType<typeof remembered<number>> =>
  remembered<number>(profile.id, 'contract');

function stageOf(profile: Profile): Session['stage'] {
  if ((profile.mfa_required || profile.microsoft2fa_enable) && !profile.session_twofa) return 'two-factor';
  return profile.password_expired ? 'new-password' : 'ready';
}

function adopt(profile: Profile, roles: Roles | null): void {
  const current = sessionStore.getState();
  if (current.profile && current.profile.id !== profile.id) queryClient.clear();
  const chosen =
    current.stage === 'ready' && current.profile?.id === profile.id
      ? current.contractId
      : contractChoice(profile).read();
  const mayUseChosen = roles?.is_super || roles?.data.some(({ contract_id }) => contract_id === chosen);
  // Unchanged values keep their identity, so that a refresh on navigation draws nothing again.
  const kept = <Value>(old: Value, fresh: Value): Value =>
    JSON.stringify(old) === JSON.stringify(fresh) ? old : fresh;
  sessionStore.setState({
    stage: stageOf(profile),
    profile: kept(current.profile, profile),
    roles: kept(current.roles, roles),
    contractId: (mayUseChosen && chosen) || null,
  });
}

/** Reads the user and their roles again. A failure is only logged, and the stored copies stay in use. */
export async function loadSession(): Promise<void> {
  if (!readToken()) return sessionStore.setState({ stage: 'signed-out' });
  try {
    const profile = await call(profileApi.get, {});
    // Before two-factor is passed this call would get 403, which signs the user out.
    const roles = stageOf(profile) === 'ready' ? await call(profileApi.roles, {}) : null;
    if (!readToken()) return;
    localStorage.setItem(KEYS.profile, JSON.stringify(profile));
    localStorage.setItem(KEYS.roles, JSON.stringify(roles));
    adopt(profile, roles);
  } catch (error) {
    if (!readToken()) return;
    console.error('The user and their roles could not be loaded', error);
    const stored = readJson<Profile>(KEYS.profile);
    if (stored) adopt(stored, readJson<Roles>(KEYS.roles) ?? null);
    else sessionStore.setState({ stage: 'unreachable' });
  }
}

/** Restores the session, and follows what other tabs do with it. With no signal, it does not wait for the server. */
export function startSession({ isOffline = false } = {}): Promise<void> {
  const stored = isOffline && readToken() ? readJson<Profile>(KEYS.profile) : undefined;
  if (stored) adopt(stored, readJson<Roles>(KEYS.roles) ?? null);
  window.addEventListener('storage', ({ key }) => {
    if (!readToken()) {
      if (sessionStore.getState().stage !== 'signed-out') forgetSession('expired');
    } else if (key === KEYS.profile) void loadSession();
  });
  return loadSession();
}

export async function signIn(email: string, password: string): Promise<void> {
  keepTokens(await call(authApi.login, { email, password, web_app: true }, { quiet: true }), {
    fromProvider: false,
  });
  await loadSession();
}

async function mayLeaveUnsent(): Promise<boolean> {
  const unsent = await countUnsent(readUserId() ?? 0);
  if (unsent === 0) return true;
  return apiSettings.confirm({
    title: 'You have unsent work',
    lines: [
      `The server has not saved ${unsent === 1 ? '1 change' : `${unsent} changes`} that you made on this device`,
      'If you sign out, nothing is sent until you sign in here again and open your jobs',
    ],
    yes: 'Sign out anyway',
  });
}

export async function signOut(): Promise<void> {
  if (!(await mayLeaveUnsent())) return;
  const told = call(
    authApi.logout,
    {},
    { signal: AbortSignal.timeout(signOnTimeLeft() === undefined ? 3_000 : 10_000) },
  );
  const answer = await told.catch((error: unknown) =>
    console.error('The server was not told of the sign-out', error),
  );
  forgetSession('choice');
  if (answer?.logout_url) window.location.assign(answer.logout_url);
}

export function chooseContract(contractId: number | null): void {
  const { profile } = sessionStore.getState();
  if (profile) contractChoice(profile).write(contractId ?? undefined);
  sessionStore.setState({ contractId });
}
