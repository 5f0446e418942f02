import type { Page } from '@playwright/test';
import {
  addressOf,
  button,
  DEMO_PASSWORD,
  emailOf,
  enrol,
  enterNewPassword,
  expect,
  expectPage,
  fact,
  goTo,
  rows,
  signIn,
  signOut,
  test,
} from './fixtures';

test.use({ store: 'credentials' });

async function enterCode(page: Page, label: string, code: string) {
  await page.getByLabel(label).fill(code);
  await button(page, 'Verify').click();
}

test('two-factor: enrolment, a wrong and a right code, and a recovery code once', async ({ openAs }) => {
  const page = await openAs('officer', '/v2/profile');
  await button(page, 'Set up two-factor').click();
  const { app, recoveryCodes } = await enrol(page);
  await expect(fact(page, 'Two-factor authentication')).toHaveText('On, with 10 recovery codes left');

  await signOut(page);
  await page.goto('about:blank');
  await goTo(page, '/v2/orders/all?limit=25');
  await signIn(page, 'officer');
  await expectPage(page, 'Two-factor authentication');
  await enterCode(page, '6-digit code', app.generate({ timestamp: 0 }));
  await expect(page.getByRole('main').getByRole('alert')).toContainText('That code is wrong');
  // Enrolment spent the current code. The server accepts the next one early.
  await enterCode(page, '6-digit code', app.generate({ timestamp: Date.now() + 30_000 }));
  await expectPage(page, 'Work orders');
  expect(addressOf(page)).toBe('/v2/orders/all?limit=25');

  async function recover() {
    await signOut(page);
    await signIn(page, 'officer');
    await button(page, 'Use a recovery code').click();
    await enterCode(page, 'Recovery code', recoveryCodes[0]);
  }
  await recover();
  await expectPage(page, 'Dashboard');
  await recover();
  await expect(page.getByRole('main').getByRole('alert')).toContainText('wrong, or has been used');
  await goTo(page, '/v2/case');
  await expectPage(page, 'Two-factor authentication');
});

test('a forgotten password is reset by a mailed link, which works once', async ({ page, openAs }) => {
  await page.goto('/');
  await page.getByRole('link', { name: 'Forgot your password?' }).click();
  await expectPage(page, 'Reset your password');
  await page.getByLabel('Email').fill(emailOf('helpdesk'));
  await button(page, 'Send the link').click();
  await expect(page.getByRole('main').getByRole('alert')).toBeVisible();

  const admin = await openAs('admin', '/settings/mail-outbox');
  await button(rows(admin).filter({ hasText: emailOf('helpdesk') }), 'Reset your Precinct password').click();
  const [link] = /http\S+/.exec(await fact(admin.getByRole('dialog'), 'Text').innerText())!;

  await page.goto(link);
  await enterNewPassword(page, 'a lantern by the quay');
  await signIn(page, 'helpdesk');
  await expect(page.getByText('The email or the password is wrong')).toBeVisible();
  await signIn(page, 'helpdesk', 'a lantern by the quay');
  await expectPage(page, 'Dashboard');

  await page.goto(link);
  await expect(page.getByRole('main').getByRole('alert')).toContainText(
    'This link has expired or has been used',
  );
});

test('a user changes their password', async ({ openAs }) => {
  const page = await openAs('finance', '/v2/profile');
  await button(page, 'Change password').click();
  await page.getByLabel('Current password').fill('not my password');
  await enterNewPassword(page, 'ledgers at low tide');
  await expect(page.getByRole('dialog').getByRole('alert')).toContainText(/password/);
  await page.getByLabel('Current password').fill(DEMO_PASSWORD);
  await enterNewPassword(page, 'ledgers at low tide');
  await expect(page.getByRole('dialog')).toBeHidden();

  await signOut(page);
  await signIn(page, 'finance', 'ledgers at low tide');
  await expectPage(page, 'Dashboard');
});

test('a deactivated user is out on their next request', async ({ openAs }) => {
  const page = await openAs('outsider', '/v2/case');
  await expectPage(page, 'Cases');

  const admin = await openAs('admin', '/settings/users');
  await admin.getByRole('checkbox', { name: 'Select Jonathan Chua' }).check();
  await button(admin, 'Deactivate').click();
  await button(admin.getByRole('dialog'), 'Deactivate').click();
  await expect(rows(admin).filter({ hasText: 'Jonathan Chua' })).toContainText('Deactivated');

  await button(page, 'Refresh').click();
  await signIn(page, 'outsider');
  await expect(page.getByText('This account has been deactivated')).toBeVisible();
});

// Last, because from here on nobody gets in with a password alone.
test('once two-factor is required, everyone must enrol before going on', async ({ page, openAs }) => {
  const admin = await openAs('admin', '/settings/password-management');
  await admin.getByLabel('Require two-factor authentication of everyone').check();
  await button(admin, 'Save').click();
  await expectPage(admin, 'Set up two-factor authentication');

  await goTo(page, '/v2/case');
  await signIn(page, 'manager');
  await expectPage(page, 'Set up two-factor authentication');
  await enrol(page);
  await expectPage(page, 'Cases');
});
