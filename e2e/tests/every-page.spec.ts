import type { Locator, Page } from '@playwright/test';
import {
  addressOf,
  expect,
  expectPage,
  menu,
  pageHolder,
  paging,
  rows,
  signOut,
  tabs,
  test,
} from './fixtures';

/** A contract has some forty tabs, so only these open them: one who may change all, and one with part of an estate. */
const OPEN_TABS = ['manager', 'zone'];

/** One account for each way in which a role can differ. The super user opens the pages that are left. */
const ACCOUNTS = ['manager', 'zone', 'helpdesk', 'finance', 'supplier', 'technician'];

const pathOf = (address: string) => address.split('?')[0];

/** Every answer that is a failure, the requests that are still under way, and how many files were saved. */
function watchRequests(page: Page) {
  const requests = { failed: [] as string[], open: new Set(), downloads: 0 };
  page.on('download', () => (requests.downloads += 1));
  page.on('request', (request) => requests.open.add(request));
  page.on('requestfinished', (request) => requests.open.delete(request));
  page.on('requestfailed', (request) => {
    requests.open.delete(request);
    // Leaving a page cancels its reads.
    if (request.failure()?.errorText !== 'net::ERR_ABORTED') requests.failed.push(request.url());
  });
  page.on('response', (answer) => {
    if (answer.status() >= 400) requests.failed.push(`${answer.status()} ${answer.url()}`);
  });
  return requests;
}

const menuLinks = (page: Page) => menu(page).getByRole('link').filter({ hasNotText: 'Precinct' });

/** Signs in, and hands over the titles in the menu of each section that the account has. */
async function inEachSection(page: Page, account: string, visit: (titles: string[]) => unknown) {
  async function visitMenu() {
    await expect(menuLinks(page).first()).toBeVisible();
    await visit(await menuLinks(page).allInnerTexts());
  }

  await page.getByRole('button', { name: new RegExp(`^${account} `) }).click();
  await expectPage(page, 'Dashboard');
  await visitMenu();

  const switcher = menu(page).getByRole('button', { name: /^Section:/ });
  if (!(await switcher.isVisible())) return;
  const sections = page.getByRole('menuitem');
  await switcher.click();
  await expect(sections.first()).toBeVisible();
  const [, ...others] = await sections.allInnerTexts();
  for (const name of others) {
    if (name !== others[0]) await switcher.click();
    await sections.filter({ hasText: name }).click();
    await expect(switcher).toHaveAccessibleName(`Section: ${name}`);
    await visitMenu();
  }
}

async function tour(
  page: Page,
  account: string,
  requests: ReturnType<typeof watchRequests>,
  opened: Set<string>,
) {
  const heading = page.getByRole('heading', { level: 1 });

  async function expectSound() {
    await expect(pageHolder(page)).toHaveAttribute('data-page-state', 'ready');
    await expect.poll(() => requests.open.size, { intervals: [20] }).toBe(0);
    expect(requests.failed).toEqual([]);
    await expect(heading).toHaveCount(1);
    await expect(page.getByRole('alert')).toHaveCount(0);
    await expect(menu(page)).toBeVisible();
  }

  async function openTabs(row: Locator, inEach?: () => Promise<void>) {
    for (const name of (await row.getByRole('link').allInnerTexts()).slice(1)) {
      const tab = row.getByRole('link', { name, exact: true });
      await tab.click();
      await expect(tab).toHaveAttribute('aria-current', 'page');
      await expectSound();
      await inEach?.();
    }
  }

  async function openFirstRecord(title: string) {
    const list = addressOf(page);
    const opener = rows(page).first().locator('a, button').first();
    await expect(rows(page).first()).toBeVisible();
    // A stand-in has nothing to open, nor has an unpaid invoice that staff booked, or assessed work that one may not read.
    const mayBePlain =
      ['Quick approvals', 'Invoices'].includes(title) || list.includes('/performance-assessment/');
    if (mayBePlain && (await opener.count()) === 0) return;
    const { downloads } = requests;
    await opener.click();
    if (addressOf(page) !== list) {
      // A record in a tree opens beside it, and a mail in a drawer over its list.
      if (pathOf(addressOf(page)) === pathOf(list)) return expectSound().then(() => page.goto(`/#${list}`));
      await expect(heading).not.toHaveText(title);
      await expectSound();
      if (!OPEN_TABS.includes(account)) return;
      return openTabs(tabs(page), () => openTabs(page.getByRole('navigation', { name: / tabs$/ })));
    }
    const dialog = page.getByRole('dialog');
    await expect.poll(async () => requests.downloads > downloads || dialog.isVisible()).toBe(true);
    await expectSound();
    if (requests.downloads === downloads) await dialog.getByRole('button', { name: 'Close' }).first().click();
  }

  async function openPage(title: string) {
    await menuLinks(page).getByText(title, { exact: true }).click();
    await expectPage(page, title);
    await expectSound();
    const hasRows =
      (await paging(page)
        .filter({ hasNotText: / of 0$/ })
        .count()) > 0;
    if (hasRows) await openFirstRecord(title);
  }

  // The tour goes on past a faulty page, so that one run names them all.
  const faults: string[] = [];
  async function openEveryPage(titles: string[]) {
    for (const title of titles) {
      // Some pages are in the menus of several sections.
      if (opened.has(title)) continue;
      opened.add(title);
      await openPage(title).catch(async (error: Error) => {
        faults.push(`${title}, at ${addressOf(page)}: ${error.message}`);
        requests.failed.length = 0;
        await page.keyboard.press('Escape');
      });
    }
  }

  await inEachSection(page, account, openEveryPage);
  expect(faults).toEqual([]);

  await page.getByRole('button', { name: /^Account:/ }).click();
  await page.getByRole('menuitem', { name: 'Profile' }).click();
  await expectPage(page, 'Profile');
  await expectSound();
}

test.use({ store: 'tour' });
test.describe.configure({ mode: 'parallel', timeout: 10 * 60_000 });

for (const account of ACCOUNTS) {
  test(`${account} opens every page in the menus, and a record of each list`, async ({ page }) => {
    const requests = watchRequests(page);
    await page.goto('/');
    await tour(page, account, requests, new Set());
    await signOut(page);
  });
}

test('the super user opens every page that the manager lacks', async ({ page }) => {
  const requests = watchRequests(page);
  const opened = new Set<string>();
  await page.goto('/');
  await inEachSection(page, 'manager', (titles) => titles.forEach((title) => opened.add(title)));
  await signOut(page);
  await tour(page, 'admin', requests, opened);
  await signOut(page);
});
