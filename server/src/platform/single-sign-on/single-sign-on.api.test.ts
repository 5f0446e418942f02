import { authApi, profileApi, singleSignOnApi } from '@precinct/shared-api/session';
import { addUser, refusal, tablesHolding, usePrecinct } from '../../testing';
import { startIdentityProvider } from '../../testing/identity-provider';

const api = usePrecinct();
const admin = api.as('admin');
let provider: Awaited<ReturnType<typeof startIdentityProvider>>;

beforeAll(async () => void (provider = await startIdentityProvider()));
beforeEach(async () => {
  Object.assign(provider.state, { isWelcome: true, isDown: false });
  await admin.call(singleSignOnApi.save, provider.settings);
});

async function signOn(email: string, claims = {}) {
  const browser = api.visitor();
  const { access_token } = await browser.call(singleSignOnApi.finish, {
    query: await provider.signIn(browser, email, claims),
  });
  return Object.assign(api.visitor(access_token), { cookies: browser.cookies });
}

async function refusalOf(email: string, claims = {}) {
  const browser = api.visitor();
  return browser.fail(singleSignOnApi.finish, { query: await provider.signIn(browser, email, claims) });
}

test('an invited user signs on with no password, and is then known by identity and not by address', async () => {
  const email = 'siti.rahmah@precinct.test';
  const profile = await (await signOn(email.toUpperCase(), { sub: 'siti' })).call(profileApi.get);
  expect(profile).toMatchObject({ email, mfa_required: true, session_twofa: false });
  expect(await api.visitor().fail(authApi.login, { email, password: 'decoy' })).toEqual(
    refusal(422, 'wrong'),
  );
  expect((await (await signOn('renamed@precinct.test', { sub: 'siti' })).call(profileApi.get)).email).toBe(
    email,
  );
  expect(await refusalOf(email, { sub: 'newcomer' })).toEqual(refusal(422, 'another identity'));
});

test('a stranger, a deactivated user and an unverified address are refused', async () => {
  expect(await refusalOf('nobody@precinct.test')).toEqual(refusal(422, 'has no account'));
  expect(await refusalOf((await addUser(api, { active: false })).email)).toEqual(refusal(422, 'deactivated'));
  const { email } = await addUser(api);
  expect(await refusalOf(email, { email_verified: undefined })).toEqual(refusal(422, 'not verified'));
  await admin.call(singleSignOnApi.save, { ...provider.settings, trusts_emails: true });
  expect(await refusalOf(email, { email_verified: false })).toEqual(refusal(422, 'not verified'));
  expect((await (await signOn(email, { email_verified: undefined })).call(profileApi.get)).email).toBe(email);
});

test('an answer counts only in the browser that asked, in time, and with its own state, nonce and audience', async () => {
  const { email } = await addUser(api);
  const [mine, other] = [api.visitor(), api.visitor()];
  const query = await provider.signIn(mine, email);
  expect(await other.fail(singleSignOnApi.finish, { query })).toEqual(refusal(422, 'another browser'));
  await other.call(singleSignOnApi.start);
  expect(await other.fail(singleSignOnApi.finish, { query })).toEqual(refusal(422, 'did not sign you in'));
  for (const claims of [{ nonce: 'other' }, { aud: 'other' }, { iss: 'https://other.example' }])
    expect(await refusalOf(email, claims)).toEqual(refusal(422, 'did not sign you in'));
  api.clock.advance(11 * 60_000);
  expect(await mine.fail(singleSignOnApi.finish, { query })).toEqual(refusal(422, 'expired'));
});

test('a refresh asks the provider: an outage keeps the session, and a refusal ends it', async () => {
  const browser = await signOn((await addUser(api)).email);
  await browser.call(authApi.refresh);
  provider.state.isDown = true;
  expect(await browser.fail(authApi.refresh)).toEqual(refusal(503));
  provider.state.isDown = false;
  await browser.call(authApi.refresh);
  provider.state.isWelcome = false;
  expect(await browser.fail(authApi.refresh)).toEqual(refusal(401));
});

test("signing out gives up the provider's token and leads to its sign-out page", async () => {
  const browser = await signOn((await addUser(api)).email);
  expect(await tablesHolding(api.db, 'provider-refresh-token')).toEqual([]);
  expect((await browser.call(authApi.logout)).logout_url).toContain(
    `${provider.settings.issuer}/end_session?`,
  );
  expect(provider.state.revoked).toEqual(['provider-refresh-token']);
  expect(await browser.fail(profileApi.get)).toEqual(refusal(401));
});

test('the test names a wrong secret, the secret is stored encrypted, and switching off ends the sessions', async () => {
  const browser = await signOn((await addUser(api)).email);
  expect((await admin.call(singleSignOnApi.test)).message).toContain('accepts this client');
  expect(await tablesHolding(api.db, provider.settings.client_secret)).toEqual([]);
  await admin.call(singleSignOnApi.save, { ...provider.settings, client_secret: 'wrong', enabled: false });
  expect(await admin.fail(singleSignOnApi.test)).toEqual(refusal(422, 'does not accept'));
  expect(await browser.fail(profileApi.get)).toEqual(refusal(401));
  expect(await api.visitor().fail(singleSignOnApi.start)).toEqual(refusal(422, 'not set up'));
  expect(
    await admin.fail(singleSignOnApi.save, { ...provider.settings, issuer: 'http://id.example' }),
  ).toEqual(refusal(422, 'https', 'issuer'));
});
