import { settingsApi } from '@precinct/shared-api/platform';
import { authApi, profileApi, twoFactorApi } from '@precinct/shared-api/session';
import { DEMO_PASSWORD } from '../../demo/people';
import { addUser, refusal, statusesOf, tablesHolding, usePrecinct } from '../../testing';
import { codeNow, enrol } from '../../testing/authenticator';
import { askForResetToken } from '../../testing/reset-mail';

const api = usePrecinct();

async function enrolledUser() {
  const user = await addUser(api);
  return { ...user, ...(await enrol(api, user.client)) };
}

test.each([
  [59, '287082'],
  [1111111109, '081804'],
  [1111111111, '050471'],
  [1234567890, '005924'],
  [2000000000, '279037'],
  [20000000000, '353130'],
])('RFC 6238: at %d seconds the code is %s', async (seconds, code) => {
  const { id, client } = await addUser(api);
  const totp_secret = api.precinct.newContext().services.secrets.encrypt('GEZDGNBVGY3TQOJQGEZDGNBVGY3TQOJQ');
  await api.db.updateTable('credentials').set({ totp_secret }).where('user_id', '=', id).execute();
  api.clock.set(seconds * 1000);
  await client.call(twoFactorApi.verify, { code });
  expect(await client.call(twoFactorApi.status)).toMatchObject({ session_twofa: true });
});

test('enrolment shows a QR code, and is on only after a right code', async () => {
  const { client, email } = await addUser(api);
  const { secret, otpauth_url, qr_code } = await client.call(twoFactorApi.startEnrolment);
  const url = new URL(otpauth_url);
  expect(decodeURIComponent(url.pathname)).toBe(`/Precinct:${email}`);
  expect(Object.fromEntries(url.searchParams)).toEqual({
    secret,
    issuer: 'Precinct',
    algorithm: 'SHA1',
    digits: '6',
    period: '30',
  });
  expect(qr_code).toMatch(/^data:image\/png;base64,/);

  expect(await client.fail(twoFactorApi.confirmEnrolment, { code: codeNow(api, secret, 5) })).toEqual(
    refusal(422, 'wrong', 'code'),
  );
  expect(await client.call(twoFactorApi.status)).toMatchObject({ microsoft2fa_enable: false });
  const { recovery_codes } = await client.call(
    twoFactorApi.confirmEnrolment,
    { code: codeNow(api, secret) },
    { headers: { 'idempotency-key': 'enrol' } },
  );
  expect(await client.call(twoFactorApi.status)).toEqual({
    mfa_required: false,
    microsoft2fa_enable: true,
    session_twofa: true,
    recovery_codes_left: 10,
  });
  for (const text of [secret, recovery_codes[0]!]) expect(await tablesHolding(api.db, text)).toEqual([]);
});

test('a new session is held until a code passes, and cannot get round that', async () => {
  const { person, secret } = await enrolledUser();
  const browser = await api.signIn(person);
  expect(await browser.fail(twoFactorApi.startEnrolment)).toEqual(refusal(422, 'already on'));
  expect(await browser.fail(twoFactorApi.disable, { password: DEMO_PASSWORD })).toEqual(refusal(403));

  const refreshed = api.visitor((await browser.call(authApi.refresh)).access_token);
  expect(await refreshed.fail(profileApi.roles)).toEqual(refusal(403, 'two-factor'));
  await refreshed.call(twoFactorApi.verify, { code: codeNow(api, secret, 1).replace(/^.../, '$& ') });
  expect(
    await api.visitor((await browser.call(authApi.refresh)).access_token).call(profileApi.roles),
  ).toMatchObject({ is_super: false });
});

test('a password reset does not switch it off', async () => {
  const { person, email } = await enrolledUser();
  await api
    .visitor()
    .call(authApi.resetPassword, { token: await askForResetToken(api, email), password: 'a new password' });
  expect(await (await api.signIn(person, 'a new password')).fail(profileApi.roles)).toEqual(refusal(403));
});

test('a code is accepted one step either side, and only once', async () => {
  const { person, secret } = await enrolledUser();
  api.clock.advance(5 * 60_000);
  const verify = (steps: number) =>
    api.as(person).send(twoFactorApi.verify, { code: codeNow(api, secret, steps) });
  expect(await statusesOf([verify(-2), verify(2)])).toEqual([422, 422]);
  expect(await statusesOf([verify(-1), verify(-1), verify(-1)])).toEqual([200, 422, 422]);
  expect((await verify(1)).statusCode).toBe(200);
  expect((await verify(1)).json().error.message).toContain('has been used');
});

test('a recovery code works once, in any case, and only for its owner', async () => {
  const { person, recovery_codes } = await enrolledUser();
  const [first, second] = recovery_codes as [string, string];
  const browser = api.as(person);
  expect(await browser.call(twoFactorApi.recover, { code: first.toUpperCase() })).toEqual({
    recovery_codes_left: 9,
  });
  expect(await browser.call(profileApi.get)).toMatchObject({ session_twofa: true });
  expect(await api.as(person).fail(twoFactorApi.recover, { code: first })).toEqual(
    refusal(422, 'has been used'),
  );

  expect(await (await enrolledUser()).client.fail(twoFactorApi.recover, { code: second })).toEqual(
    refusal(422),
  );
  const race = [1, 2].map(() => api.as(person).send(twoFactorApi.recover, { code: second }));
  expect(await statusesOf(race)).toEqual([200, 422]);
});

test('ten wrong codes stop further guesses, also from a new session', async () => {
  const { person, secret } = await enrolledUser();
  const browser = api.as(person);
  for (let guess = 0; guess < 10; guess += 1) await browser.fail(twoFactorApi.verify, { code: 'wrong' });
  expect(await api.as(person).fail(twoFactorApi.verify, { code: codeNow(api, secret, 1) })).toEqual(
    refusal(429),
  );
});

test('switching it off takes the password, and voids the recovery codes', async () => {
  const { person, client } = await enrolledUser();
  expect(await client.fail(twoFactorApi.disable, { password: 'wrong' })).toEqual(
    refusal(422, '', 'password'),
  );
  await client.call(twoFactorApi.disable, { password: DEMO_PASSWORD });
  expect(await client.call(twoFactorApi.status)).toMatchObject({
    microsoft2fa_enable: false,
    recovery_codes_left: 0,
  });
  expect(await api.as(person).call(profileApi.roles)).toMatchObject({ is_super: false });
});

test('where it is required, a user must enrol before anything else, and again after switching it off', async () => {
  const { client } = await addUser(api);
  await api
    .as('admin')
    .call(settingsApi.savePassword, { min_length: 10, expiry_days: 0, mfa_required: true });
  try {
    expect(await client.call(profileApi.get)).toMatchObject({
      mfa_required: true,
      microsoft2fa_enable: false,
    });
    expect(await client.fail(profileApi.roles)).toEqual(refusal(403));
    expect(await client.fail(twoFactorApi.verify, { code: '123456' })).toEqual(
      refusal(422, 'Scan the QR code'),
    );
    await enrol(api, client);
    await client.call(twoFactorApi.disable, { password: DEMO_PASSWORD });
    expect(await client.fail(profileApi.roles)).toEqual(refusal(403));
  } finally {
    await api.db.deleteFrom('settings').where('name', '=', 'password.mfa_required').execute();
  }
});
