import { authApi, profileApi } from '@precinct/shared-api/session';
import { waitFor } from '@testing-library/react';
import { queryClient } from '../api/query-client';
import { dutyWith, profileOf, refusal, server, signInAs, unreachable } from '../testing';
import { KEYS, readJson, readToken } from './local-data';
import { chooseContract, loadSession, signIn, signOut, startSession } from './session';
import { sessionStore } from './session-store';

const roles = { is_super: false, data: [dutyWith(['order:read'])] };
const session = sessionStore.getState;
const signInAsMei = () => signIn('mei@example.com', 'a long password');
let logged: jest.SpyInstance;

beforeEach(() => {
  logged = jest.spyOn(console, 'error').mockImplementation(() => undefined);
  server.on(authApi.login, { access_token: 'first' });
  server.on(authApi.logout, { message: 'Signed out' });
  server.on(profileApi.get, profileOf());
  server.on(profileApi.roles, roles);
});
afterEach(() => logged.mockRestore());

test('signing in stores the token, the user and their roles', async () => {
  await signInAsMei();
  expect(server.inputs(authApi.login)).toEqual([
    { email: 'mei@example.com', password: 'a long password', web_app: true },
  ]);
  expect(session()).toMatchObject({ stage: 'ready', profile: profileOf(), roles });
  expect([readToken(), readJson(KEYS.profile), readJson(KEYS.roles)]).toEqual(['first', profileOf(), roles]);
});

test('without a token nothing is asked of the server', async () => {
  await loadSession();
  expect(session().stage).toBe('signed-out');
  expect(server.requests(profileApi.get)).toEqual([]);
});

test.each([
  [{ mfa_required: true }, 'two-factor', 0],
  [{ microsoft2fa_enable: true }, 'two-factor', 0],
  [{ microsoft2fa_enable: true, password_expired: true }, 'two-factor', 0],
  [{ password_expired: true }, 'new-password', 0],
  [{ microsoft2fa_enable: true, session_twofa: true }, 'ready', 1],
])('%j is at the stage %s, after %i calls for roles', async (flags, stage, calls) => {
  server.on(profileApi.get, profileOf(flags));
  await signInAsMei();
  expect(session().stage).toBe(stage);
  expect(server.requests(profileApi.roles)).toHaveLength(calls);
});

test.each([
  ['user', profileApi.get],
  ['roles', profileApi.roles],
])('a failure to load the %s is only logged', async (_, endpoint) => {
  signInAs({ permissions: ['order:read'] });
  sessionStore.setState(sessionStore.getInitialState());
  server.on(endpoint, refusal(500));
  await loadSession();
  expect(session()).toMatchObject({ stage: 'ready', profile: profileOf(), roles });
  expect(logged).toHaveBeenCalledTimes(1);
});

test('with no stored copy, an unreachable server keeps the token for another try', async () => {
  server.on(profileApi.get, unreachable);
  await signInAsMei();
  expect([session().stage, readToken()]).toEqual(['unreachable', 'first']);
});

test.each([
  ['succeeds', { message: 'Signed out' }],
  ['fails', refusal(500)],
  ['does not get through', unreachable],
])('signing out clears the session when the call %s', async (_, answer) => {
  signInAs();
  queryClient.setQueryData(['column settings'], []);
  server.on(authApi.logout, answer);
  await signOut();
  expect(server.requests(authApi.logout)).toHaveLength(1);
  expect(session()).toMatchObject({ stage: 'signed-out', profile: null, roles: null, leftByChoice: true });
  expect(Object.keys(localStorage)).toEqual([]);
  expect(queryClient.getQueryData(['column settings'])).toBeUndefined();
});

test('the chosen contract returns at the next sign-in, while the user has a duty on it', async () => {
  await signInAsMei();
  chooseContract(1);
  await signOut();
  await signInAsMei();
  expect(session().contractId).toBe(1);

  server.on(profileApi.roles, { ...roles, data: [] });
  await loadSession();
  expect(session().contractId).toBeNull();
});

describe('another tab', () => {
  const announce = (key: string) => window.dispatchEvent(new StorageEvent('storage', { key }));

  beforeEach(() => {
    signInAs();
    return startSession();
  });

  test('signs this one out', () => {
    localStorage.removeItem(KEYS.token);
    announce(KEYS.token);
    expect(session()).toMatchObject({ stage: 'signed-out', profile: null });
  });

  test('that signs in as someone else leaves nothing of the first user here', async () => {
    queryClient.setQueryData(['orders'], []);
    server.on(profileApi.get, profileOf({ id: 8 }));
    announce(KEYS.profile);
    await waitFor(() => expect(session().profile?.id).toBe(8));
    expect(queryClient.getQueryData(['orders'])).toBeUndefined();
  });
});
