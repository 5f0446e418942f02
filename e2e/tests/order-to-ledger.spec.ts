import type { Page } from '@playwright/test';
import { resultFileFor } from '@precinct/server/stand-in-bank';
import { sumMoney } from '@precinct/shared-api';
import {
  type Api,
  addressOf,
  button,
  cells,
  downloaded,
  expect,
  expectPage,
  fact,
  goTo,
  pick,
  rows,
  section,
  statusOf,
  test,
  textFile,
} from './fixtures';

test.use({ store: 'finance' });

const ACCOUNTS = { bank: '1100', gst: '1200', payables: '2100', repairs: '6120' };
type Figures = Record<string, string>;

/** Three seals at $111.50, which is $334.50, with GST of $30.11 at 9%. */
async function verifiedOrder(api: Api) {
  const contract_id = await api.idOf('contracts', 'Harbourside Estate');
  const order = await api.post('/api/orders', {
    contract_id,
    property_id: await api.idOf('properties', 'Blk 10 Anchorage', { contract_id }),
    supplier_id: await api.idOf('manual-payto', 'Brightline', { contract_id }),
    description: 'The pumps leak',
    lines: [
      {
        description: 'Replace the seal',
        quantity: '3',
        unit_price: '111.50',
        fm_code_id: await api.idOf('fm-codes', 'RM-PLUM', { contract_id }),
      },
    ],
  });
  for (const status of ['Completed', 'Verified'])
    await api.post(`/api/orders/${order.id}/status`, { status });
  return order;
}

/** "($1,200.50)" is -1200.50. */
const amountIn = (text: string) => text.replace('(', '-').replace(/[$,)]/g, '');

/** The closing balances of the trial balance, and what the order's FM code has used of its budget. */
async function readBooks(page: Page, orderId: number): Promise<Figures> {
  const figures: Figures = {};
  await goTo(page, '/v2/trial-balance');
  // What another browser has changed since is not in this one's cache.
  await page.reload();
  await expect(fact(page.getByRole('group', { name: 'Totals' }), 'Closing')).toHaveText('$0.00');
  for (const [name, code] of Object.entries(ACCOUNTS)) {
    const row = rows(page).filter({ has: page.getByRole('link', { name: code, exact: true }) });
    figures[name] = amountIn(await cells(row, 'closing').innerText());
  }
  await goTo(page, `/v2/orders/${orderId}/budget`);
  await section(page, 'Budget').getByRole('link', { name: /^FY/ }).click();
  const code = rows(section(page, 'By FM code')).filter({ hasText: 'RM-PLUM' });
  for (const name of ['committed', 'actual']) figures[name] = amountIn(await cells(code, name).innerText());
  return figures;
}

async function take(page: Page, move: string, status: string) {
  await button(page, move).click();
  await expect(statusOf(page)).toHaveText(status);
  return page.getByRole('heading', { level: 1 }).innerText();
}

async function approve(page: Page, number: string) {
  await page.getByRole('link', { name: number }).click();
  await expectPage(page, number);
  await button(page, 'Approve').click();
  await button(page.getByRole('dialog'), 'Approve').click();
  await expect(statusOf(page)).toHaveText('Approved');
}

test('a verified order is invoiced, credited, paid through the bank and exported', async ({
  openAs,
  apiAs,
}) => {
  const order = await verifiedOrder(await apiAs('manager'));
  const auditor = await openAs('auditor', '/v2/trial-balance');
  let books = await readBooks(auditor, order.id);

  /** Every figure that is not named must be as it was. */
  async function expectMoved(by: Figures) {
    const expected = Object.entries(books).map(([name, was]) => [name, sumMoney([was, by[name] ?? '0'])]);
    books = await readBooks(auditor, order.id);
    expect(books).toEqual(Object.fromEntries(expected));
  }

  const finance = await openAs('finance', '/v2/ap-invoice/to-invoice');
  const dialog = finance.getByRole('dialog');
  const invoice = await test.step('verifying the invoice turns the commitment into cost', async () => {
    await button(finance, order.order_number).click();
    await dialog.getByLabel("Supplier's invoice no.").fill('BRI/90210');
    await expect(fact(dialog, 'Total')).toHaveText('$364.61');
    await button(dialog, 'Book invoice').click();
    await take(finance, 'Submit', 'Pending Verification');
    const number = await take(finance, 'Verify', 'Verified');
    await expectMoved({
      repairs: '334.50',
      gst: '30.11',
      payables: '-364.61',
      committed: '-334.50',
      actual: '334.50',
    });
    return { number, address: addressOf(finance) };
  });

  const creditNote = await test.step('an approved credit note gives some of it back', async () => {
    await button(finance, 'Credit note').click();
    await dialog.getByLabel("Supplier's credit note no.").fill('BRI/CN/90210');
    await dialog.getByLabel('Amount, line 1').fill('50');
    await button(dialog, 'Save').click();
    const number = await take(finance, 'Submit', 'Pending Approval');
    await approve(await openAs('approver', '/approvals/credit-note'), number);
    await expectMoved({ repairs: '-50.00', gst: '-4.50', payables: '54.50', actual: '-50.00' });
    return number;
  });

  const voucher = await test.step('a voucher for the difference is approved', async () => {
    await goTo(finance, invoice.address);
    await button(finance, 'Pay').click();
    await finance.getByRole('checkbox', { name: creditNote }).check();
    await expect(fact(finance, 'To pay')).toHaveText('$310.11');
    await button(finance, 'Save as draft').click();
    const number = await take(finance, 'Submit', 'Pending Approval');
    await approve(await openAs('approver', '/approvals/fm-payment-vouchers'), number);
    return number;
  });

  const bankFile = await test.step('it goes into a bank file, which pays nothing yet', async () => {
    await finance.reload();
    await button(finance, 'Pay by bank file').click();
    const ready = rows(section(finance, 'Ready to transfer')).filter({ hasText: voucher });
    await ready.getByRole('checkbox').check();
    await button(finance, 'Make a file').click();
    await button(dialog, 'Make the file').click();
    await expect(statusOf(finance)).toHaveText('Generated');
    const { text } = await downloaded(finance, () => button(finance, 'Download').click());
    expect(text).toContain(`${'31011'.padStart(18, '0')}${voucher}`);
    await expectMoved({});
    return text;
  });

  await test.step("the bank's result makes the voucher and the invoice Paid", async () => {
    const result = resultFileFor(bankFile);
    await button(finance, 'Upload result').click();
    await dialog.getByLabel('Result file').setInputFiles(textFile(result.name, await result.text()));
    await button(dialog, 'Upload').click();
    await expect(dialog.getByText('1 paid, 0 refused')).toBeVisible();
    await button(finance, 'OK').click();
    await expect(statusOf(finance)).toHaveText('Processed');
    for (const number of [voucher, invoice.number]) {
      await finance.getByRole('link', { name: number }).click();
      await expectPage(finance, number);
      await expect(statusOf(finance)).toHaveText('Paid');
    }
    await expect(fact(finance, 'Unpaid')).toHaveText('$0.00');
    await expectMoved({ bank: '-310.11', payables: '310.11' });
  });

  await test.step('the accounting export holds all three, and marking it posts their journals', async () => {
    await goTo(finance, '/v2/navision-file');
    await button(finance, 'New export').click();
    await pick(dialog, 'Contract', 'Harbourside Estate');
    await button(dialog, 'Make files').click();
    const prefix = (await finance.getByText(/^Exported \d+ journals to /).innerText()).split(' to ')[1];
    const pair = rows(finance).filter({ hasText: prefix });
    await expect(pair).toHaveCount(2);
    let exported = '';
    for (const download of await pair.getByRole('button', { name: /^Download/ }).all())
      exported += (await downloaded(finance, () => download.click())).text;
    for (const number of [invoice.number, creditNote, voucher]) expect(exported).toContain(number);
    expect(exported).toContain('1100,Payment to Brightline M&E Services,-310.11');

    await pair.first().getByRole('checkbox').check();
    await button(finance, 'Mark Posted').click();
    await button(dialog, 'Mark Posted').click();
    await expect(cells(pair, 'status')).toHaveText(['Posted', 'Posted']);
    await goTo(finance, invoice.address);
    await expect(section(finance, 'Journals')).toContainText('Posted');
  });
});
