import type { Page } from '@playwright/test';
import {
  addressOf,
  type Api,
  button,
  cells,
  chooseSetting,
  downloaded,
  expect,
  expectPage,
  expectTotal,
  filterBetween,
  filterByText,
  logCase,
  openFromMenu,
  paging,
  pick,
  rows,
  section,
  test,
} from './fixtures';

const totalOf = async (api: Api, path: string, filter = {}): Promise<number> =>
  (await api.get(path, { filter: JSON.stringify(filter) })).total;

test('a list pages and sorts on the server, and has a grid mode', async ({ openAs, apiAs }) => {
  const { items, total } = await (await apiAs('manager')).get('/api/cases', { limit: -1 });
  const numbers = items.map(({ case_number }: { case_number: string }) => case_number).sort();
  const page = await openAs('manager', '/v2/case');
  const firstNumber = cells(page, 'case_number').first();
  await expect(paging(page)).toHaveText(`1 - 25 of ${total}`);
  await pick(page, 'Rows per page', '100 per page');
  await expect(paging(page)).toHaveText(`1 - ${total} of ${total}`);

  await pick(page, 'Rows per page', '25 per page');
  await expect(paging(page)).toHaveText(`1 - 25 of ${total}`);
  await expect(button(page, 'Previous page')).toBeDisabled();
  await button(page, 'Sort by Case no.').click();
  await expect(firstNumber).toHaveText(numbers[0]);
  await button(page, 'Next page').click();
  await expect(paging(page)).toHaveText(`26 - 50 of ${total}`);
  await expect(firstNumber).toHaveText(numbers[25]);
  await button(page, 'Sort by Case no., now ascending').click();
  await expect(paging(page)).toHaveText(`1 - 25 of ${total}`);
  await expect(firstNumber).toHaveText(numbers.at(-1));

  await button(page, 'Grid mode').click();
  const cards = page.getByRole('main').getByRole('listitem');
  await expect(cards).toHaveCount(25);
  await cards.first().getByRole('link').click();
  await expectPage(page, numbers.at(-1));
});

test('filters narrow a list, are shared by its address and are remembered', async ({ openAs, apiAs }) => {
  const api = await apiAs('officer');
  const orders: Record<string, string>[] = (await api.get('/api/orders', { limit: -1 })).items;
  const page = await openAs('officer', '/v2/orders/all');
  let expected = orders;
  async function expectOnly(matches: (order: Record<string, string>) => boolean) {
    const before = expected.length;
    expected = expected.filter(matches);
    expect(expected.length, 'the filter has rows to keep').toBeGreaterThan(0);
    expect(expected.length, 'the filter has rows to drop').toBeLessThan(before);
    await expectTotal(page, expected.length);
  }

  await filterByText(page, 'Work', 'REPLACE');
  await expectOnly(({ description }) => /replace/i.test(description));
  await pick(page, 'Filter by Status', 'Verified');
  await page.keyboard.press('Escape');
  await expectOnly(({ order_status }) => order_status === 'Verified');
  await filterBetween(page, 'Total', '50', '250.00');
  await expectOnly(({ total }) => Number(total) >= 50 && Number(total) <= 250);
  const [, from, ...later] = [...new Set(expected.map((order) => order.order_issue_date))].sort();
  await filterBetween(page, 'Order date', from, later.at(-1) ?? from);
  await expectOnly(({ order_issue_date }) => order_issue_date >= from);
  const numbers = expected.map(({ order_number }) => order_number);
  await expect(cells(page, 'order_number')).toHaveText(numbers);

  const colleague = await openAs('helpdesk', addressOf(page));
  await expect(cells(colleague, 'order_number')).toHaveText(numbers);
  await expect(colleague.getByRole('group', { name: 'Filters in force' })).toContainText(
    'Total between $50.00 and $250.00',
  );

  await openFromMenu(page, 'Dashboard');
  await expectPage(page, 'Dashboard');
  await openFromMenu(page, 'Work orders');
  await expect(cells(page, 'order_number')).toHaveText(numbers);
  await button(page, 'Clear filters').click();
  await expectTotal(page, orders.length);
});

test('a dashboard figure agrees with its list, also under the contract switcher', async ({
  openAs,
  apiAs,
}) => {
  const api = await apiAs('manager');
  const lifts = { contract_id: { type: 'equal', value: await api.idOf('contracts', 'Harbourside Lifts') } };
  const completed = { order_status: { type: 'equal', value: 'Completed' } };
  const toVerify = await totalOf(api, '/api/orders', completed);
  const liftOrders = await totalOf(api, '/api/orders', lifts);
  expect(liftOrders).toBeLessThan(await totalOf(api, '/api/orders'));

  const page = await openAs('manager');
  const figure = (name: string) => section(page, 'Work orders').getByRole('link', { name, exact: true });
  await figure(`${toVerify} To verify`).click();
  await expectTotal(page, toVerify);
  await expect(cells(page, 'order_status')).toHaveText(Array(toVerify).fill('Completed'));

  await openFromMenu(page, 'Dashboard');
  await pick(page, 'Contract switcher', 'Harbourside Lifts');
  await figure(`${liftOrders} All orders`).click();
  await expectTotal(page, liftOrders);
  await page.reload();
  await expect(page.getByRole('banner')).toContainText('Harbourside Lifts');
  await expectTotal(page, liftOrders);
  await expect(cells(page, 'supplier_name')).toContainText(['Ascent Lift Engineering']);
});

test('"select all N" deletes the matching rows of every page, less those unticked', async ({
  openAs,
  apiAs,
}) => {
  const api = await apiAs('officer');
  const before = await totalOf(api, '/api/cases');
  for (let copy = 1; copy <= 27; copy += 1) await logCase(api, { feedback_detail: `Duplicate call ${copy}` });
  const page = await openAs('officer', '/v2/case?limit=25');

  await button(page, 'Delete').click();
  await expect(page.getByText('Please select a item')).toBeVisible();

  await filterByText(page, 'Feedback', 'Duplicate call');
  await expectTotal(page, 27);
  await page.getByRole('checkbox', { name: 'Select all on this page' }).check();
  await expect(page.getByText('25 selected')).toBeVisible();
  await button(page, 'Select all 27 items').click();
  await rows(page).filter({ hasText: 'Duplicate call 26' }).getByRole('checkbox').uncheck();
  await button(page, 'Delete').click();
  const question = page.getByRole('dialog', { name: 'Are you sure you want to delete This Item?' });
  await expect(question).toContainText('26 cases selected');
  await button(question, 'Delete').click();

  await expect(cells(page, 'feedback_detail')).toHaveText(['Duplicate call 26']);
  await button(page, 'Clear filters').click();
  await expectTotal(page, before + 1);
});

async function dragColumn(page: Page, column: string, onto: string) {
  const [handle, target] = [button(page, `Move ${column}`), button(page, `Move ${onto}`)];
  // dnd-kit measures the rows as a drag starts, so they must have come to rest after the last one.
  await expect.poll(() => page.evaluate(() => document.getAnimations().length)).toBe(0);
  await handle.hover();
  const { x, y, width, height } = (await target.boundingBox())!;
  await page.mouse.down();
  await expect(handle).toHaveAttribute('aria-pressed', 'true');
  await page.mouse.move(x + width / 2, y + height / 2, { steps: 8 });
  await expect(page.getByText(new RegExp(`${column} is over ${onto}`))).toBeAttached();
  await page.mouse.up();
  await expect(page.getByText(`Dropped ${column}`)).toBeAttached();
}

test('columns are dragged, hidden and resized, kept for the user, and reset', async ({ openAs }) => {
  const page = await openAs('auditor', '/v2/case');
  const titles = page.getByRole('button', { name: /^Sort by/ });
  const dialog = page.getByRole('dialog', { name: 'Column Setting' });
  const defaults = [
    'Case no.',
    'Status',
    'Priority',
    'SLA',
    'Feedback',
    'Location',
    'Person in charge',
    'Reported',
  ];
  const chosen = ['Case no.', 'Feedback', 'Status', 'Priority', 'SLA', 'Location', 'Reported'];
  await expect(titles).toHaveText(defaults);

  await chooseSetting(page, 'Column Setting');
  await dialog.getByLabel('Width of Status').fill('173');
  await dragColumn(page, 'Person in charge', 'Full location');
  await expect(dialog.getByRole('checkbox', { name: 'Person in charge' })).not.toBeChecked();
  await dragColumn(page, 'Feedback', 'Status');
  await expect(dialog.getByRole('listitem').nth(1)).toContainText('Feedback');
  // By keyboard, because for a moment after a drop dnd-kit swallows clicks.
  await button(dialog, 'Submit').press('Enter');
  await expect(dialog).toBeHidden();
  await expect(titles).toHaveText(chosen);

  await page.reload();
  await expect(titles).toHaveText(chosen);
  await expect(cells(page, 'status').first()).toHaveCSS('width', '173px');

  await chooseSetting(page, 'Column Setting');
  await button(dialog, 'Reset all').click();
  await button(dialog, 'Submit').click();
  await expect(dialog).toBeHidden();
  await page.reload();
  await expectPage(page, 'Cases');
  await expect(titles).toHaveText(defaults);
});

test("a time shows, filters and exports in the contract's zone, not the browser's", async ({
  openAs,
  apiAs,
}) => {
  const { case_number } = await logCase(await apiAs('helpdesk'), {
    feedback_detail: 'Alarm sounding after midnight',
    reported_at: '2026-03-31T16:30:00Z',
  });
  const page = await openAs('helpdesk', '/v2/case');
  expect(await page.evaluate(() => new Date('2026-03-31T16:30:00Z').getDate())).toBe(31);

  await filterByText(page, 'Feedback', 'after midnight');
  await expect(cells(page, 'reported_at')).toHaveText(['01-Apr-2026 00:30']);
  await filterBetween(page, 'Reported', '01-Mar-2026', '31-Mar-2026');
  await expectTotal(page, 0);
  await filterBetween(page, 'Reported', '01-Apr-2026', '01-Apr-2026');
  await expect(cells(page, 'case_number')).toHaveText([case_number]);

  const csv = await downloaded(page, () => chooseSetting(page, 'Export to CSV'));
  expect(csv.name).toMatch(/^cases.*\.csv$/);
  expect(csv.text.trim().split('\r\n')).toEqual([
    expect.stringContaining('Case no.'),
    expect.stringMatching(new RegExp(`${case_number}.*01-Apr-2026 00:30`)),
  ]);
});

test('an export holds the rows of every page, in the chosen columns and format', async ({
  openAs,
  apiAs,
}) => {
  const total = await totalOf(await apiAs('manager'), '/api/cases');
  const page = await openAs('manager', '/v2/case?limit=25');
  await expectTotal(page, total);

  const workbook = await downloaded(page, () => chooseSetting(page, 'Export to Excel'));
  expect(workbook.name).toMatch(/\.xlsx$/);
  expect(workbook.bytes.includes('xl/workbook.xml')).toBe(true);

  await chooseSetting(page, 'Custom export');
  const dialog = page.getByRole('dialog', { name: 'Custom export' });
  await dialog.getByRole('checkbox', { name: 'Feedback', exact: true }).uncheck();
  await dialog.getByRole('radio', { name: 'CSV' }).check();
  const csv = await downloaded(page, () => button(dialog, `Export ${total} cases`).click());
  const [header, ...lines] = csv.text.trim().split('\r\n');
  expect(header).toBe('Case no.,Status,Priority,SLA,Location,Person in charge,Reported');
  expect(lines).toHaveLength(total);
});
