import {
  addressOf,
  button,
  expect,
  expectPage,
  goTo,
  menu,
  paging,
  signIn,
  signOut,
  test,
  TOKEN_KEY,
} from './fixtures';

test('sign-in returns to the requested page, with its query', async ({ page }) => {
  const wanted = '/v2/case?sort=case_number%3Adesc&limit=25&page=2';
  await goTo(page, wanted);
  await signIn(page, 'officer');
  await expectPage(page, 'Cases');
  await expect(paging(page)).toHaveText(/^26 - /);
  expect(addressOf(page)).toBe(wanted);
});

test('two tabs share one refresh of a bad token, and one sign-out', async ({ openAs }) => {
  const first = await openAs('officer', '/v2/case');
  const context = first.context();
  const second = await context.newPage();
  await goTo(second, '/v2/orders/all');
  await expectPage(first, 'Cases');
  await expectPage(second, 'Work orders');

  // The refresh is held until both tabs have been refused, so that they really do compete for it.
  const tabs = [first, second];
  const refused = Promise.all(tabs.map((tab) => tab.waitForResponse((answer) => answer.status() === 401)));
  const served = tabs.map((tab) =>
    tab.waitForResponse((answer) => /\/api\/(cases|orders)\?/.test(answer.url()) && answer.ok()),
  );
  let refreshes = 0;
  await context.route('**/auth/refresh', async (route) => {
    refreshes += 1;
    await refused;
    await route.continue();
  });
  await first.evaluate((key) => localStorage.setItem(key, 'no-longer-valid'), TOKEN_KEY);
  await second.waitForFunction((key) => localStorage.getItem(key) === 'no-longer-valid', TOKEN_KEY);
  for (const tab of tabs) await button(tab, 'Refresh').click();
  await Promise.all(served);

  expect(refreshes).toBe(1);
  await expectPage(first, 'Cases');
  await expectPage(second, 'Work orders');

  await signOut(first);
  await expectPage(second, 'Sign in');
});

test('a page that the user may not open leads to the 403 page, which names it', async ({ openAs }) => {
  const page = await openAs('helpdesk', '/v2/ap-invoice');
  await expectPage(page, 'No access', 'forbidden');
  await expect(page.getByRole('main')).toContainText('“AP invoices”');
  expect(addressOf(page)).toBe('/v2/403-forbidden?title=AP+invoices');
  await expect(menu(page).getByRole('link', { name: 'AP invoices' })).toHaveCount(0);

  await page.getByRole('link', { name: 'Go to the dashboard' }).click();
  await expectPage(page, 'Dashboard');
});

test('staff are sent from the supplier portal to their dashboard', async ({ openAs }) => {
  const page = await openAs('officer', '/supplier-portal/orders');
  await expectPage(page, 'Dashboard');
  expect(addressOf(page)).toBe('/v2/dashboard');
});

test('an unknown address and an unknown record each say so', async ({ openAs }) => {
  const page = await openAs('officer', '/v2/no-such-page');
  await expectPage(page, 'Page not found', 'not-found');
  await goTo(page, '/v2/case/999999');
  await expectPage(page, 'Not found', 'not-found');
  await expect(menu(page)).toBeVisible();
});
