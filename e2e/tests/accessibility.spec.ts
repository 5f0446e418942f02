import type { Page } from '@playwright/test';
import {
  button,
  cells,
  expect,
  expectAccessible,
  expectPage,
  expectTotal,
  goTo,
  logCase,
  rows,
  section,
  test,
} from './fixtures';

test('sign-in passes axe, and fits a phone', async ({ page }) => {
  await page.goto('/');
  await expectPage(page, 'Sign in');
  await expectAccessible(page);

  await page.setViewportSize({ width: 375, height: 667 });
  await expect(button(page, 'Sign in')).toBeInViewport({ ratio: 1 });
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(375);
});

test('on a phone a technician reaches a job through the menu, and it fits', async ({ openAs }) => {
  const page = await openAs('technician', '/supplier-portal/dashboard');
  await page.setViewportSize({ width: 375, height: 667 });
  const menu = page.getByRole('navigation', { name: 'Main menu' });
  await expect(menu).toBeHidden();
  await button(page, 'Menu').click();
  await menu.getByRole('link', { name: 'Jobs', exact: true }).click();
  await expect(menu).toBeHidden();
  await rows(page).first().getByRole('link').click();
  await expect(section(page, 'Timeline')).toBeVisible();
  const overflow = (element: Element) => element.scrollWidth - element.clientWidth;
  for (const part of ['html', 'main']) expect(await page.locator(part).evaluate(overflow)).toBe(0);
  await expectAccessible(page);
});

test('the dashboard, a list, a form and a detail page pass axe', async ({ openAs }) => {
  const page = await openAs('manager');
  for (const card of ['Approvals', 'Cases', 'Work orders', 'Client contracts'])
    await expect(section(page, card).getByRole('listitem').first()).toBeVisible();
  await expectAccessible(page);

  await goTo(page, '/v2/case');
  await expectPage(page, 'Cases');
  await expect(rows(page).first()).toBeVisible();
  await expectAccessible(page);

  await button(page, 'New case').click();
  await expect(page.getByRole('dialog').getByRole('combobox').first()).toBeFocused();
  await button(page, 'Log case').click();
  await expect(page.getByRole('dialog').getByText('Required')).toHaveCount(3);
  await expectAccessible(page);
  await button(page, 'Cancel').click();

  await goTo(page, '/v2/orders/5/info');
  await expect(rows(section(page, 'Attachments'))).toHaveCount(1);
  await expectAccessible(page);
  await goTo(page, '/v2/orders/5/related-work-items');
  await expect(section(page, 'Invoices').getByRole('link')).toBeVisible();
  await expectAccessible(page);

  await goTo(page, '/v2/case/1');
  await expect(section(page, 'Attachments')).toContainText('No attachments yet');
  await expectAccessible(page);
});

test('the properties page passes axe', async ({ openAs, apiAs }) => {
  const contract = await (await apiAs('manager')).idOf('contracts', 'Harbourside Estate');
  const page = await openAs('manager', `/v2/contract-client/${contract}/properties`);
  await expect(page.getByRole('treeitem', { name: /Harbour East/ })).toBeVisible();
  await expect(rows(page).first()).toBeVisible();
  await expectAccessible(page);
});

test('links within a notice, download buttons and the choice of a site pass axe', async ({
  openAs,
  page,
}) => {
  for (const [account, address] of [
    ['admin', '/v2/garuda-inspections-jobs'],
    ['supplier', '/supplier-portal/invoices'],
  ]) {
    const own = await openAs(account, address);
    await expect(rows(own).first()).toBeVisible();
    await expectAccessible(own);
  }
  await page.goto('/#/tenants');
  await expect(page.getByRole('link', { name: 'The Quays' })).toBeVisible();
  await expectAccessible(page);
});

async function tabTo(page: Page, target: ReturnType<Page['locator']>, key = 'Tab') {
  await expect(target).toBeVisible();
  for (let presses = 0; presses < 100; presses += 1) {
    if (await target.evaluate((element) => element === document.activeElement)) break;
    await page.keyboard.press(key);
  }
  await expect(target).toBeFocused();
}

test('a list works by keyboard alone', async ({ openAs, apiAs }) => {
  const api = await apiAs('officer');
  const { case_number: first } = await logCase(api, { feedback_detail: 'Keypad A is stuck' });
  const { case_number: second } = await logCase(api, { feedback_detail: 'Keypad B is stuck' });
  const page = await openAs('officer', '/v2/case');
  await expectPage(page, 'Cases');

  await tabTo(page, button(page, 'Skip to the page'));
  await page.keyboard.press('Enter');
  await tabTo(page, page.getByRole('button', { name: /^Sort by Case no\./ }));
  await page.keyboard.press('Enter');
  await expect(button(page, 'Sort by Case no., now ascending')).toBeFocused();

  await tabTo(page, page.getByRole('textbox', { name: 'Filter by Feedback' }));
  await page.keyboard.type('Keypad');
  await expectTotal(page, 2);
  await expect(cells(page, 'case_number')).toHaveText([first, second]);

  await tabTo(page, page.getByRole('checkbox', { name: `Select ${first}` }));
  await page.keyboard.press('Space');
  await expect(page.getByText('1 selected')).toBeVisible();

  await tabTo(page, page.getByRole('link', { name: second }));
  await page.keyboard.press('Tab');
  await expect(button(page, 'Clear selection')).toBeFocused();

  await tabTo(page, page.getByRole('link', { name: first }), 'Shift+Tab');
  await page.keyboard.press('Enter');
  await expectPage(page, first);
});

test('Tab passes through a range filter and reaches rows that are not drawn yet', async ({
  openAs,
  apiAs,
}) => {
  // Finance can select no order, so each row is one stop.
  const { items } = await (await apiAs('finance')).get('/api/orders', { limit: -1 });
  const page = await openAs('finance', '/v2/orders/all');
  await expectPage(page, 'Work orders');

  const filter = button(page, 'Filter by Total');
  await filter.press('Enter');
  await expect(page.getByRole('radio', { name: 'at least' })).toBeFocused();
  await page.keyboard.press('Tab');
  await page.keyboard.type('0');
  await page.keyboard.press('Enter');
  await expect(filter).toBeFocused();
  await expect(filter).toHaveAccessibleDescription('at least $0.00');
  await expect(page.getByRole('form')).toBeHidden();

  for (const { order_number } of items) {
    const link = page.getByRole('link', { name: order_number });
    await expect(link).toBeAttached();
    await page.keyboard.press('Tab');
    await expect(link).toBeFocused();
  }
});
