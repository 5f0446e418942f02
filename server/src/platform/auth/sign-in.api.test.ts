import { mailOutboxApi, settingsApi } from '@precinct/shared-api/platform';
import { authApi, profileApi } from '@precinct/shared-api/session';
import { DEMO_PASSWORD } from '../../demo/people';
import { addUser, refusal, statusesOf, tablesHolding, usePrecinct } from '../../testing';
import { askForResetToken, lastMailTo } from '../../testing/reset-mail';
import { sweepExpired } from '../jobs/sweep-expired';
import { DAY, MINUTE } from './tokens';

const api = usePrecinct();
const NEW_PASSWORD = 'correct horse battery';
const logIn = (email: string, password: string, remoteAddress?: string) =>
  api.visitor().send(authApi.login, { email, password }, { remoteAddress });
const holding = (cookies: Record<string, string>) =>
  Object.assign(api.visitor(), { cookies: { ...cookies } });

describe('login and logout', () => {
  test('give an access token, and the refresh token only as an HttpOnly cookie', async () => {
    const response = await logIn(' Officer@Precinct.test ', DEMO_PASSWORD);
    const { data } = response.json();
    expect(data).toEqual({ access_token: expect.any(String), token_type: 'Bearer', expires_in: 900 });
    expect(response.cookies).toMatchObject([
      { name: 'precinct_refresh', httpOnly: true, sameSite: 'Strict', path: '/auth' },
    ]);
    expect(await api.visitor(data.access_token).call(profileApi.get)).toMatchObject({
      name: 'Nurul Aisyah',
      organization: { is_supplier: false },
    });

    for (const secret of [data.access_token, response.cookies[0]!.value, DEMO_PASSWORD])
      expect(await tablesHolding(api.db, secret)).toEqual([]);
  });

  test('say the same for a wrong password and an unknown account', async () => {
    for (const email of ['officer@precinct.test', 'nobody@precinct.test']) {
      expect(await api.visitor().fail(authApi.login, { email, password: 'wrong' })).toEqual(
        refusal(422, 'The email or the password is wrong'),
      );
    }
  });

  test('logout ends both tokens of that session, and no other session', async () => {
    const [desk, phone] = [await api.signIn('officer'), await api.signIn('officer')];
    const copied = holding(desk.cookies);
    await desk.call(authApi.logout);
    expect(desk.cookies.precinct_refresh).toBe('');
    expect(await desk.fail(profileApi.get)).toEqual(refusal(401));
    expect(await copied.fail(authApi.refresh)).toEqual(refusal(401));
    expect(await phone.call(profileApi.get)).toMatchObject({ email: 'officer@precinct.test' });
  });
});

describe('refresh', () => {
  test('replaces an access token that has run out, and rotates the cookie', async () => {
    const browser = await api.signIn('officer');
    const first = browser.cookies.precinct_refresh;
    api.clock.advance(15 * MINUTE);
    expect(await browser.fail(profileApi.get)).toEqual(refusal(401));

    const { access_token } = await browser.call(authApi.refresh);
    expect(browser.cookies.precinct_refresh).not.toBe(first);
    expect(await api.visitor(access_token).call(profileApi.get)).toMatchObject({ name: 'Nurul Aisyah' });
  });

  test('can be repeated at once, in case its answer was lost', async () => {
    const browser = await api.signIn('officer');
    const retry = holding(browser.cookies);
    await browser.call(authApi.refresh);
    api.clock.advance(5_000);
    const { access_token } = await retry.call(authApi.refresh);
    expect(await api.visitor(access_token).call(profileApi.get)).toMatchObject({ name: 'Nurul Aisyah' });
  });

  test('with a replaced cookie, later on, ends the session for both holders', async () => {
    const browser = await api.signIn('officer');
    const copied = holding(browser.cookies);
    const { access_token } = await browser.call(authApi.refresh);
    api.clock.advance(MINUTE);
    expect(await copied.fail(authApi.refresh)).toEqual(refusal(401));
    expect(await browser.fail(authApi.refresh)).toEqual(refusal(401));
    expect(await api.visitor(access_token).fail(profileApi.get)).toEqual(refusal(401));
  });

  test('fails without a cookie, and after seven idle days, when the sweep removes the session', async () => {
    const { id, person } = await addUser(api);
    const browser = await api.signIn(person);
    expect(await api.visitor().fail(authApi.refresh)).toEqual(refusal(401));
    api.clock.advance(7 * DAY + 1);
    expect(await browser.fail(authApi.refresh)).toEqual(refusal(401));
    await sweepExpired.run(api.precinct.newContext(), {});
    expect(await api.db.selectFrom('sessions').selectAll().where('user_id', '=', id).execute()).toEqual([]);
  });
});

describe('throttling', () => {
  test('lets ten guesses through, even in parallel, then holds that address off for 15 minutes', async () => {
    const { email } = await addUser(api);
    const guesses = await statusesOf(Array.from({ length: 13 }, () => logIn(email, 'wrong')));
    expect(guesses).toEqual([...Array(10).fill(422), 429, 429, 429]);
    expect(await api.visitor().fail(authApi.login, { email, password: DEMO_PASSWORD })).toEqual(
      refusal(429, 'Try again in 15 minutes'),
    );
    expect((await logIn(email, DEMO_PASSWORD, '127.0.0.2')).statusCode).toBe(200);

    api.clock.advance(15 * MINUTE);
    expect((await logIn(email, DEMO_PASSWORD)).statusCode).toBe(200);
  });

  test('does not count right passwords', async () => {
    const { email } = await addUser(api);
    for (let time = 0; time < 12; time += 1) expect((await logIn(email, DEMO_PASSWORD)).statusCode).toBe(200);
  });

  test('limits reset mails to one address', async () => {
    const { email } = await addUser(api);
    const asks = Array.from({ length: 6 }, () => api.visitor().send(authApi.sendResetMail, { email }));
    expect(await statusesOf(asks)).toEqual([200, 200, 200, 200, 200, 429]);
  });
});

describe('reset by mail', () => {
  test('sets the password once, and ends every session', async () => {
    const { person, email } = await addUser(api);
    const browser = await api.signIn(person);
    const token = await askForResetToken(api, email);
    expect(await lastMailTo(api, email)).toMatchObject({
      status: 'Kept',
      subject: 'Reset your Precinct password',
    });
    expect(await tablesHolding(api.db, token)).toEqual([]);

    const reset = (password: string) => api.visitor().send(authApi.resetPassword, { token, password });
    expect((await reset('short')).json().error.fields).toEqual({ password: 'Use at least 10 characters' });
    await api.visitor().call(authApi.checkResetLink, { token });
    expect(await statusesOf([reset(NEW_PASSWORD), reset(NEW_PASSWORD)])).toEqual([200, 422]);
    expect(await api.visitor().fail(authApi.checkResetLink, { token })).toEqual(
      refusal(422, 'has been used'),
    );
    expect(await browser.fail(profileApi.get)).toEqual(refusal(401));
    expect((await logIn(email, DEMO_PASSWORD)).statusCode).toBe(422);
    expect((await logIn(email, NEW_PASSWORD)).statusCode).toBe(200);
  });

  test('refuses a link after an hour', async () => {
    const token = await askForResetToken(api, (await addUser(api)).email);
    api.clock.advance(60 * MINUTE);
    expect(await api.visitor().fail(authApi.resetPassword, { token, password: NEW_PASSWORD })).toEqual(
      refusal(422, 'expired'),
    );
  });

  test('answers alike for an unknown address, and writes no mail', async () => {
    const known = await api.visitor().call(authApi.sendResetMail, { email: 'auditor@precinct.test' });
    const { total } = await api.as('admin').call(mailOutboxApi.list);
    expect(await api.visitor().call(authApi.sendResetMail, { email: 'nobody@precinct.test' })).toEqual(known);
    expect(await api.as('admin').call(mailOutboxApi.list)).toMatchObject({ total });
  });
});

describe('changing a password', () => {
  test('needs the current one and a different one, and ends other sessions and reset links', async () => {
    const { person, email } = await addUser(api);
    const [desk, phone] = [await api.signIn(person), await api.signIn(person)];
    const token = await askForResetToken(api, email);
    const change = { current_password: DEMO_PASSWORD, password: NEW_PASSWORD };
    expect(await desk.fail(authApi.changePassword, { ...change, current_password: 'wrong' })).toEqual(
      refusal(422, 'not your current', 'current_password'),
    );
    expect(await desk.fail(authApi.changePassword, { ...change, password: DEMO_PASSWORD })).toEqual(
      refusal(422, 'other than the current', 'password'),
    );

    await desk.call(authApi.changePassword, change);
    expect(await desk.call(profileApi.get)).toMatchObject({ email });
    expect(await phone.fail(profileApi.get)).toEqual(refusal(401));
    expect(await api.visitor().fail(authApi.resetPassword, { token, password: 'yet another one' })).toEqual(
      refusal(422, 'expired'),
    );
    expect((await logIn(email, NEW_PASSWORD)).statusCode).toBe(200);
  });

  test('is forced when the password expires', async () => {
    const { client } = await addUser(api);
    await api
      .as('admin')
      .call(settingsApi.savePassword, { min_length: 12, expiry_days: 90, mfa_required: false });
    expect(await client.call(authApi.passwordExpiry)).toEqual({
      expired: false,
      expires_at: '2026-07-14T02:00:00.000Z',
      min_length: 12,
    });

    api.clock.advance(90 * DAY);
    expect(await client.call(profileApi.get)).toMatchObject({ password_expired: true });
    expect(await client.fail(profileApi.roles)).toEqual(refusal(403, 'expired'));
    await client.call(authApi.changePassword, { current_password: DEMO_PASSWORD, password: NEW_PASSWORD });
    expect(await client.call(profileApi.roles)).toMatchObject({ is_super: false });
  });
});
