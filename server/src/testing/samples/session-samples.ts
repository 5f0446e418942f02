import { authApi, profileApi, twoFactorApi } from '@precinct/shared-api/session';
import { DEMO_PASSWORD } from '../../demo/people';
import { addUser } from '../add-user';
import { codeNow, enrol } from '../authenticator';
import { askForResetToken } from '../reset-mail';
import { sample } from './sample';
import type { World } from './world';

const newUser = async ({ api }: World) => (await addUser(api)).client;
const signedIn = ({ api }: World) => api.signIn('officer');
const scope = 'none';

export const sessionSamples = [
  sample(authApi.login, {
    scope,
    input: () => ({ email: 'officer@precinct.test', password: DEMO_PASSWORD }),
  }),
  sample(authApi.refresh, { scope, caller: signedIn }),
  sample(authApi.logout, { scope, caller: signedIn }),
  sample(authApi.sendResetMail, { scope, input: () => ({ email: 'officer@precinct.test' }) }),
  sample(authApi.checkResetLink, {
    scope,
    input: async ({ api }) => ({ token: await askForResetToken(api, (await addUser(api)).email) }),
  }),
  sample(authApi.resetPassword, {
    scope,
    input: async ({ api }) => ({
      token: await askForResetToken(api, (await addUser(api)).email),
      password: 'a new password',
    }),
  }),
  sample(authApi.changePassword, {
    scope,
    caller: newUser,
    input: () => ({ current_password: DEMO_PASSWORD, password: 'a new password' }),
  }),
  sample(authApi.passwordExpiry, { scope }),

  sample(profileApi.get, { scope }),
  sample(profileApi.update, { scope, caller: newUser, input: () => ({ version: 1, name: 'Renamed' }) }),
  sample(profileApi.roles, { scope }),

  sample(twoFactorApi.status, { scope }),
  sample(twoFactorApi.startEnrolment, { scope, caller: newUser }),
  sample(twoFactorApi.confirmEnrolment, {
    scope,
    caller: newUser,
    input: async ({ api }, caller) => ({
      code: codeNow(api, (await caller.call(twoFactorApi.startEnrolment)).secret),
    }),
  }),
  sample(twoFactorApi.verify, {
    scope,
    caller: newUser,
    input: async ({ api }, caller) => ({ code: codeNow(api, (await enrol(api, caller)).secret, 1) }),
  }),
  sample(twoFactorApi.recover, {
    scope,
    caller: newUser,
    input: async ({ api }, caller) => ({ code: (await enrol(api, caller)).recovery_codes[0]! }),
  }),
  sample(twoFactorApi.disable, { scope, caller: newUser, input: () => ({ password: DEMO_PASSWORD }) }),
];
