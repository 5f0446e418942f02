import {
  button,
  cells,
  expect,
  expectAccessible,
  expectPage,
  filterByText,
  goTo,
  rows,
  test,
} from './fixtures';

test('Ctrl+K finds a page, and a record by its tag or its number', async ({ openAs, apiAs }) => {
  const [order] = (await (await apiAs('officer')).get('/api/orders', { limit: 1 })).items;
  const page = await openAs('officer');
  await expectPage(page, 'Dashboard');
  const results = page.getByRole('listbox', { name: 'Results' }).getByRole('option');

  async function find(text: string) {
    await page.keyboard.press('Control+k');
    await page.getByRole('combobox', { name: 'Search', exact: true }).fill(text);
  }

  await find('lift-021');
  await expect(results).toHaveText([/LIFT-021A/, /LIFT-021B/]);
  await expectAccessible(page);
  await page.keyboard.press('ArrowDown');
  await page.keyboard.press('Enter');
  await expectPage(page, /LIFT-021B/);

  await find(order.order_number.toLowerCase());
  await page.keyboard.press('Enter');
  await expectPage(page, order.order_number);

  await find('payment vouch');
  await expect(page.getByText('Nothing that you may open matches.')).toBeVisible();
  await find('compliance');
  await page.keyboard.press('Enter');
  await expectPage(page, 'Lift compliance');
});

test('a named view keeps a filter, and a colleague gets it once it is shared', async ({ openAs }) => {
  const page = await openAs('officer', '/v2/lift-compliance/board');
  await filterByText(page, 'Lift', 'LIFT-10');
  await expect(rows(page)).toHaveCount(8);
  await button(page, 'Views').click();
  await page.getByRole('menuitem', { name: 'Save this view' }).click();
  await page.getByLabel('Name', { exact: true }).fill('The Quays');
  await page.getByLabel('Share it with my company').check();
  await button(page, 'Save').click();
  await expect(button(page, 'Views: The Quays')).toBeVisible();
  await page.reload();
  await expect(button(page, 'Views: The Quays')).toBeVisible();
  await button(page, 'Views: The Quays').click();
  await page.getByRole('menuitem', { name: 'Save this view' }).click();
  await expect(page.getByLabel('Share it with my company')).not.toBeChecked();
  await page.getByLabel('Name', { exact: true }).fill('the quays');
  await expect(button(page, 'Replace "The Quays"')).toBeVisible();

  const colleague = await openAs('manager');
  await goTo(colleague, '/v2/lift-compliance/board');
  await button(colleague, 'Views').click();
  await colleague.getByRole('menuitem', { name: /The Quays/ }).click();
  await expect(cells(colleague, 'equipment_tag')).toHaveText(Array(8).fill(/LIFT-10/));
  await expect(colleague.getByRole('textbox', { name: 'Filter by Lift', exact: true })).toHaveValue(
    'LIFT-10',
  );
});
