import type { Locator, Page } from '@playwright/test';
import {
  addressOf,
  button,
  cells,
  chooseSetting,
  expect,
  expectAccessible,
  expectPage,
  fact,
  goTo,
  pick,
  section,
  statusOf,
  tabs,
  test,
  textFile,
} from './fixtures';

test.use({ store: 'new-contract' });

const NAME = 'Quayside Court';
const HOUR = 3_600_000;
const YEAR = new Date().getFullYear();

const BLOCKS = textFile('blocks.csv', 'Block,Street,Postal code', '1,Quay Lane,018901', '2,Quay Lane,018902');
const PUMPS = textFile(
  'pumps.csv',
  'Tag,Name,Type,Location',
  'QP-1,Booster pump,Pump,Blk 1 Quay Lane',
  'QP-2,Booster pump,Pump,Blk 2 Quay Lane',
);
const RATES = textFile(
  'rates.csv',
  'Code,Name,Group,Category,Unit,Unit price,Maintenance',
  'Q-1,Replace pump seal,Pumps,Plumbing,each,84.50,No',
  'Q-2,Service booster pump,Pumps,Plumbing,visit,120.00,Yes',
);

/** Types in text boxes, by their labels. */
async function fill(form: Locator, values: Record<string, string>) {
  for (const [label, value] of Object.entries(values))
    await form.getByLabel(label, { exact: true }).fill(value);
}

async function submit(dialog: Locator, label = 'Save') {
  await button(dialog, label).click();
  await expect(dialog).toBeHidden();
}

async function openDialog(page: Page, label: string, title: string | RegExp = label) {
  await button(page, label).click();
  return page.getByRole('dialog', { name: title });
}

async function importTwoRows(page: Page, file: ReturnType<typeof textFile>) {
  await chooseSetting(page, 'Import');
  const dialog = page.getByRole('dialog');
  await dialog.getByLabel('CSV file').setInputFiles(file);
  await expect(dialog.getByRole('region', { name: 'The first rows' })).toBeVisible();
  await button(dialog, 'Import').click();
  await expect(dialog).toContainText('2 rows: 2 added');
  await submit(dialog, 'Done');
}

async function addCompany(page: Page, kind: string, name: string) {
  const dialog = await openDialog(page, 'Add a new company', `New ${kind} company`);
  await fill(dialog, { 'Company name': name });
  await submit(dialog, 'Add company');
}

async function activate(page: Page) {
  await expect(statusOf(page)).toHaveText('Draft');
  await submit(await openDialog(page, 'Activate', /will be Active/), 'Activate');
  await expect(statusOf(page)).toHaveText('Active');
}

/** An instant as the page shows it. Only differences between two are used, so the zone does not matter. */
const instantOf = async (shown: Locator) =>
  Date.parse(`${/\d\d-\w{3}-\d{4} \d\d:\d\d/.exec(await shown.innerText())} UTC`);

test('a manager sets up a contract from nothing, and its first order takes its price and SLA', async ({
  openAs,
}) => {
  const page = await openAs('manager', '/v2/contract-client');
  const main = page.getByRole('main');
  const term = { Starts: `01-Jan-${YEAR - 1}`, Ends: `31-Dec-${YEAR + 1}` };

  const information = await test.step('a draft, for a new client, has everything still to do', async () => {
    const form = await openDialog(page, 'New contract', 'New client contract');
    await fill(form, { Name: NAME, Code: 'QSC-FM', ...term });
    await addCompany(page, 'client', 'Quayside Owners');
    await submit(form);
    await expectPage(page, NAME);
    await expect(fact(page, 'Client')).toHaveText('Quayside Owners');
    await expect(section(page, 'Still to be set up')).toContainText('0 of 9 done');
    await expectAccessible(page);
    return addressOf(page);
  });

  /** Follows a step's link in the set-up checklist, does the work, and comes back to see it counted. */
  const setUp = (name: string, count: number, work: () => Promise<void>) =>
    test.step(name, async () => {
      const step = main.getByRole('listitem').filter({ has: page.getByRole('link', { name, exact: true }) });
      await expect(step).toContainText('To do');
      await step.getByRole('link').click();
      await work();
      await goTo(page, information);
      await expect(step).toContainText(`${count} added`);
    });

  await setUp('Properties', 2, () => importTwoRows(page, BLOCKS));

  await setUp('Categories', 1, async () => {
    const form = await openDialog(page, 'Clone master');
    await pick(form, 'Branch', 'Plumbing');
    await submit(form, 'Clone');
    await expect(cells(page, 'fault_types')).toContainText(['Leak']);
  });

  await setUp('Equipment', 2, () => importTwoRows(page, PUMPS));

  await setUp('Rates', 2, () => importTwoRows(page, RATES));

  await setUp('SLAs', 1, async () => {
    await button(page, 'New SLA').click();
    await fill(main, { Priority: 'Same day', 'Attend within, hours': '2', 'Complete within, hours': '7' });
    await button(main, 'Save').click();
    await expect(cells(page, 'complete_minutes')).toHaveText(['7 h']);
  });

  await setUp('Checklists', 1, async () => {
    await button(page, 'New checklist').click();
    await fill(section(page, 'New checklist'), { Name: 'Booster pump visit' });
    await button(main, 'Save').click();
    const group = await openDialog(page, 'New group');
    await fill(group, { Name: 'Pump room' });
    await submit(group);
    const entry = await openDialog(page, 'New entry');
    await fill(entry, { 'What to check': 'The seal is dry' });
    await submit(entry);
    await expect(section(page, 'Pump room').first()).toContainText('The seal is dry');
  });

  await setUp('Suppliers', 1, async () => {
    const form = await openDialog(page, 'New supplier contract');
    await addCompany(page, 'supplier', 'Tidewater Pumps');
    await fill(form, { Name: 'Pump term contract', Code: 'QSC-TID', ...term });
    await submit(form);
    await expectPage(page, 'Pump term contract');
    await activate(page);
    await tabs(page).getByRole('link', { name: 'Equipment' }).click();
    await expect(cells(page, 'equipment_tag')).toHaveText(['QP-1', 'QP-2']);
  });

  await setUp('Programmes', 1, async () => {
    await button(page, 'New programme').click();
    const form = section(page, 'New programme');
    await fill(form, { Name: 'Quarterly pump service' });
    await pick(form, 'For each asset of type', 'Pump');
    await pick(form, 'Rate', 'Service booster pump');
    await pick(form, 'Recurs', 'Quarterly');
    await pick(form, 'Checklist', 'Booster pump visit');
    await pick(form, 'Supplier contract', 'Pump term contract');
    await button(form, 'Save').click();
    // Two pumps, four visits each, at $120.
    await expect(fact(page, 'Cost per year')).toHaveText('$960.00');
  });

  await setUp('FM officers', 1, async () => {
    const form = await openDialog(page, 'Give a duty');
    await pick(form, 'User', 'Nurul Aisyah');
    await pick(form, 'Role', 'FM Officer');
    await submit(form);
  });

  await test.step('with everything set up, it is activated', async () => {
    await expect(section(page, 'Everything is set up')).toContainText('9 of 9 done');
    await activate(page);
  });

  await test.step("its officer's order takes the rate's price and the SLA's due times", async () => {
    const officer = await openAs('officer', '/v2/orders/all');
    const form = await openDialog(officer, 'New order', 'Raise a work order');
    await pick(form, 'Contract', NAME);
    await pick(form, 'Asset', 'QP-2');
    await fill(form, { 'Work to be done': 'The pump is dripping' });
    await pick(form, 'Supplier', 'Tidewater Pumps');
    await pick(form, 'Rate, line 1', 'Replace pump seal');
    await fill(form, { 'Quantity, line 1': '2' });
    await submit(form, 'Submit order');

    await expect(statusOf(officer)).toHaveText('Issued');
    await expect(fact(officer, 'Location')).toHaveText('Blk 2 Quay Lane');
    await expect(fact(officer, 'Supplier contract')).toHaveText('QSC-TID');
    await expect(fact(officer, 'Total before GST')).toHaveText('$169.00');
    await expect(fact(officer, 'Priority')).toHaveText('Same day');
    const issued = await instantOf(section(officer, 'Timeline'));
    expect((await instantOf(fact(officer, 'Attend by'))) - issued).toBe(2 * HOUR);
    expect((await instantOf(fact(officer, 'Complete by'))) - issued).toBe(7 * HOUR);
  });
});
