import type { Page } from '@playwright/test';
import {
  button,
  expect,
  expectPage,
  goTo,
  menu,
  openFromMenu,
  pageHolder,
  rows,
  section,
  signIn,
  test,
} from './fixtures';

/** Returns the way to end the outage. */
async function cutOff(page: Page, files: RegExp) {
  let isDown = true;
  await page.route(files, (route) => (isDown ? route.abort() : route.continue()));
  return () => (isDown = false);
}

function countLoads(page: Page) {
  const loads = { count: 0 };
  page.on('domcontentloaded', () => (loads.count += 1));
  return loads;
}

const OUTAGES = {
  entry: /\/remotes\/mfe-cases\/.*remoteEntry\.js/,
  chunks: /\/remotes\/mfe-cases\/[^/]+\/(?!remoteEntry)/,
  "pages' own chunks": /\/remotes\/mfe-cases\/[^/]+\/(?!remoteEntry|__federation_expose)/,
};

const BOTH_CARDS_DOWN = [/Cases cannot be reached/, /Cases cannot be reached/];

for (const [part, files] of Object.entries(OUTAGES)) {
  test(`without a remote's ${part} the rest works, and Try again recovers`, async ({ page }) => {
    const loads = countLoads(page);
    const restore = await cutOff(page, files);
    await page.goto('/');
    await signIn(page, 'officer');
    await expectPage(page, 'Dashboard');
    await expect(page.getByRole('alert')).toHaveText(BOTH_CARDS_DOWN);
    await expect(section(page, 'Work orders')).toContainText('To verify');

    await openFromMenu(page, 'Work orders');
    await expectPage(page, 'Work orders');

    await openFromMenu(page, 'Cases');
    await expectPage(page, 'Cases cannot be reached', 'error');
    await expect(pageHolder(page)).toHaveAttribute('data-remote', 'mfe-cases');
    await Promise.all([
      page.waitForEvent('requestfailed', (request) => files.test(request.url())),
      button(page, 'Try again').click(),
    ]);
    await expectPage(page, 'Cases cannot be reached', 'error');

    restore();
    await button(page, 'Try again').click();
    await expectPage(page, 'Cases');
    await expect(rows(page).first()).toBeVisible();
    expect(loads.count).toBe(1);
  });
}

test('a pointer that rests on a menu item fetches its remote, and the click tries again if that failed', async ({
  openAs,
}) => {
  const page = await openAs('officer', '/v2/profile');
  await expectPage(page, 'Profile');
  const restore = await cutOff(page, OUTAGES.entry);
  await Promise.all([
    page.waitForEvent('requestfailed', (request) => OUTAGES.entry.test(request.url())),
    menu(page).getByRole('link', { name: 'Cases', exact: true }).hover(),
  ]);
  await expectPage(page, 'Profile');

  restore();
  await openFromMenu(page, 'Cases');
  await expectPage(page, 'Cases');
});

test('a dashboard card recovers by its own Try again', async ({ page }) => {
  const restore = await cutOff(page, OUTAGES.entry);
  await page.goto('/');
  await signIn(page, 'officer');
  await expect(page.getByRole('alert')).toHaveText(BOTH_CARDS_DOWN);
  restore();
  await button(page, 'Try again').first().click();
  await expect(section(page, 'Cases')).toContainText('Urgent and open');
  await expect(page.getByRole('alert')).toHaveCount(1);
});

test("without the list of remotes the shell's pages work, and Try again recovers", async ({ page }) => {
  const loads = countLoads(page);
  const restore = await cutOff(page, /\/remotes\.json/);
  await page.goto('/');
  await signIn(page, 'officer');
  await expectPage(page, 'Dashboard');
  await expect(menu(page).getByRole('alert')).toContainText('The menu could not be loaded');
  await expect(page.getByRole('main')).toContainText('The cards could not be loaded');
  await goTo(page, '/v2/profile');
  await expectPage(page, 'Profile');
  await goTo(page, '/v2/case');
  await expectPage(page, 'This page cannot be reached', 'error');

  restore();
  await button(page, 'Try again').click();
  await expectPage(page, 'Cases');
  await expect(menu(page).getByRole('link', { name: 'Work orders' })).toBeVisible();
  expect(loads.count).toBe(1);
});
