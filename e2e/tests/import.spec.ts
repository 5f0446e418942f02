import {
  button,
  cells,
  chooseSetting,
  downloaded,
  expect,
  expectPage,
  fact,
  filterByText,
  goTo,
  pick,
  rows,
  test,
  textFile,
} from './fixtures';

const BLOCKS = textFile(
  'jetty-blocks.csv',
  '\ufeffBLK NO;Street;Sector ref;Storeys',
  '7;Jetty Close;018907;12',
  '8;Jetty Close;018908;twelve',
  '',
  '9;Jetty Close;018909;16',
);

test('properties are imported from an untidy file, once, and can be used', async ({ openAs, apiAs }) => {
  const contract = await (await apiAs('manager')).idOf('contracts', 'Northgate');
  const page = await openAs('manager', `/v2/contract-client/${contract}/properties`);
  const dialog = page.getByRole('dialog', { name: 'Import properties' });
  const skipBadRows = dialog.getByLabel('Skip the bad rows');

  async function chooseBlocks() {
    await dialog.getByLabel('CSV file').setInputFiles(BLOCKS);
    await expect(dialog).toContainText('Not imported: Sector ref');
    await pick(dialog, 'Column for Postal code', 'Sector ref');
    await expect(dialog.getByRole('region', { name: 'The first rows' })).toContainText('018907');
  }

  await test.step('it asks for a CSV file, and offers a template', async () => {
    await chooseSetting(page, 'Import');
    await dialog.getByLabel('CSV file').setInputFiles(textFile('blocks.xlsx', 'Block'));
    await expect(page.getByText('File format is incorrect. Please select a .csv file!')).toBeVisible();
    await button(dialog, 'Import').click();
    await expect(page.getByText('Please choose file to import')).toBeVisible();
    const template = await downloaded(page, () => button(dialog, 'Template').click());
    expect(template.text).toContain('Name,Code,Type,Part of,Block,Street');
  });

  await test.step('a bad row is named by line and column, and stops the import unless skipped', async () => {
    await chooseBlocks();
    const problems = dialog.getByRole('region', { name: '1 bad row' });
    await expect(problems.getByRole('cell')).toHaveText(['3', 'Storeys', /twelve/]);
    await expect(button(dialog, 'Import')).toBeDisabled();
    await skipBadRows.check();
    await button(dialog, 'Import').click();
    await expect(dialog).toContainText('3 rows: 2 added, 0 updated, 0 unchanged, 1 skipped');
    await button(dialog, 'Done').click();
    await filterByText(page, 'Name', 'Jetty');
    await expect(cells(page, 'postal_code')).toHaveText(['018907', '018909']);
  });

  await test.step('the same file again adds nothing', async () => {
    await chooseSetting(page, 'Import');
    await chooseBlocks();
    await skipBadRows.check();
    await button(dialog, 'Import').click();
    await expect(dialog).toContainText('3 rows: 0 added, 0 updated, 2 unchanged, 1 skipped');
    await button(dialog, 'Done').click();
    await expect(rows(page)).toHaveCount(2);
  });

  await test.step('the log has both imports, with the bad row', async () => {
    await goTo(page, '/settings/import-logs');
    const logged = page.getByRole('link', { name: BLOCKS.name });
    await expect(logged).toHaveCount(2);
    await logged.last().click();
    await expectPage(page, BLOCKS.name);
    await expect(fact(page, 'Added')).toHaveText('2');
    await expect(rows(page).getByRole('gridcell')).toHaveText(['3', 'Storeys', /twelve/]);
  });

  await test.step('a case can be logged at an imported block', async () => {
    await goTo(page, '/v2/case');
    await button(page, 'New case').click();
    const form = page.getByRole('dialog', { name: 'New case' });
    await pick(form, 'Contract', 'Northgate');
    await pick(form, 'Location', '9 Jetty Close');
    await form.getByLabel('What was reported').fill('The intercom is silent');
    await button(form, 'Log case').click();
    await expect(fact(page, 'Location')).toContainText('9 Jetty Close');
  });
});
