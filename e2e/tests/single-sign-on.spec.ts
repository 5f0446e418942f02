import type { Page } from '@playwright/test';
import { button, emailOf, expect, expectPage, goTo, test } from './fixtures';
import { CLIENT, startOpenIdProvider } from './fixtures/openid-provider';

test.use({ store: 'accounts' });

async function signOn(page: Page, email: string) {
  await page.getByRole('link', { name: 'Sign in with Meridian ID' }).click();
  await page.getByLabel('Work email').fill(email);
  await page.keyboard.press('Enter');
}

test('single sign-on: in, renewed in time, reloaded after a sleep, out, and ended by the provider', async ({
  page,
  portal,
  apiAs,
}) => {
  const provider = await startOpenIdProvider(portal.url);
  const admin = await apiAs('admin');
  const settings = {
    provider_name: 'Meridian ID',
    issuer: provider.issuer,
    client_id: CLIENT.id,
    client_secret: CLIENT.secret,
    scopes: 'openid email profile',
  };
  await admin.post('/api/sso-settings', { ...settings, enabled: true });
  expect((await admin.post('/api/sso-settings/test', {})).message).toContain('accepts this client');
  await page.clock.install();

  await test.step('it returns to the page that was asked for', async () => {
    await goTo(page, '/v2/profile');
    await signOn(page, emailOf('auditor'));
    await expectPage(page, 'Profile');
    await expect(page.getByRole('main')).toContainText('Single sign-on');
  });

  await test.step('a token is renewed ahead of its end, and the page reloads only if that end is past', async () => {
    const isSamePage = () => page.evaluate(() => Reflect.has(window, 'isSamePage')).catch(() => true);
    const expiry = () => page.evaluate(() => localStorage.getItem('precinct.sign_on_expiry'));
    await page.evaluate(() => Reflect.set(window, 'isSamePage', true));
    const first = await expiry();
    await page.clock.fastForward('13:30');
    await expect.poll(expiry).not.toBe(first);
    await page.clock.runFor(1_000);
    expect([provider.state.refreshes, await isSamePage()]).toEqual([1, true]);

    await page.clock.fastForward('16:00');
    await expect.poll(isSamePage).toBe(false);
    await expectPage(page, 'Profile');
    expect(provider.state.refreshes).toBe(2);
  });

  await test.step('signing out leaves the provider too, and a stranger is turned away', async () => {
    await page.getByRole('button', { name: /^Account:/ }).click();
    await page.getByRole('menuitem', { name: 'Sign out' }).click();
    await button(page, 'Leave Meridian ID').click();
    await signOn(page, 'stranger@precinct.test');
    await expect(page.getByRole('main').getByRole('alert')).toContainText('has no account here');
  });

  await test.step('someone whom the provider drops is signed out at the next renewal', async () => {
    await page.context().clearCookies();
    await page.getByRole('link', { name: 'Back to sign in' }).click();
    await signOn(page, emailOf('auditor'));
    await expectPage(page, 'Dashboard');
    provider.state.leavers.add(emailOf('auditor'));
    await page.clock.fastForward('13:30');
    await expectPage(page, 'Sign in');
  });

  await admin.post('/api/sso-settings', { ...settings, enabled: false });
  provider.close();
});
