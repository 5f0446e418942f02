import type { Page } from '@playwright/test';
import {
  addressOf,
  button,
  cells,
  downloaded,
  expect,
  expectPage,
  fact,
  goTo,
  openFromMenu,
  photo,
  pick,
  rows,
  section,
  statusOf,
  test,
  textFile,
} from './fixtures';

test.use({ store: 'suppliers' });

/** Presses a page's button, and the same in the dialog that it opens. */
async function confirm(page: Page, action: string, status: string) {
  await button(page, action).click();
  await button(page.getByRole('dialog'), action).click();
  await expect(statusOf(page)).toHaveText(status);
}

async function take(page: Page, move: string, status: string) {
  await button(page, move).click();
  await expect(statusOf(page)).toHaveText(status);
}

const heading = (page: Page) => page.getByRole('heading', { level: 1 });

async function openListed(page: Page, list: string, number: string) {
  await goTo(page, list);
  await page.reload();
  await rows(page).getByRole('link', { name: number, exact: true }).click();
  await expectPage(page, number);
}

test('a repair goes from request to order, a corrected DORJ batch, invoice and voucher, and the supplier sees Paid', async ({
  openAs,
}) => {
  const supplier = await openAs('supplier', '/supplier-portal/approval-request');
  const dialog = supplier.getByRole('dialog');

  const request = await test.step('the supplier prices it, and is shown a price above the rate', async () => {
    await button(supplier, 'New request').click();
    await pick(supplier, 'Lift', 'LIFT-006A');
    await supplier.getByLabel('Work to be done').fill('Replace the fan and two light panels');
    const [fan, panels] = [1, 2].map((line) => supplier.getByRole('group', { name: `Line ${line}` }));
    await pick(fan!, 'Rate', 'Replace car ventilation fan');
    await fan!.getByLabel('Unit price').fill('330');
    await expect(fan!).toContainText("the contract's rate is $320.00");
    await button(supplier, 'Add a line').click();
    await pick(panels!, 'Rate', 'Replace car light panel');
    await panels!.getByLabel('Quantity').fill('2');
    await panels!.getByLabel('Discount', { exact: true }).fill('5');
    await expect(fact(supplier, 'Total')).toHaveText('$546.09');
    await supplier.getByLabel('Add photos').setInputFiles(await photo(supplier, 'fan.png'));
    await button(supplier, 'Submit for approval').click();
    await expect(statusOf(supplier)).toHaveText('Submitted');
    return heading(supplier).innerText();
  });

  const officer = await openAs('officer');
  const order =
    await test.step('the officer sees the same finding, and approving issues the order', async () => {
      await openListed(officer, '/v2/approval-request', request);
      await expect(officer.getByText("the contract's rate is $320.00")).toBeVisible();
      await confirm(officer, 'Approve', 'Approved');
      return officer.getByRole('link', { name: /^CWO-/ }).first().innerText();
    });

  await test.step('a batch with one bad line takes nothing of its DORJ, and its correction does', async () => {
    const today = new Date().toLocaleDateString('en-CA', { timeZone: 'Asia/Singapore' });
    const file = (code: string) =>
      textFile(
        'dorj.csv',
        'DORJ number,DORJ date,WO number,SOR code,Quantity',
        `DJ-7001,${today},${order},LE-001,1`,
        `DJ-7001,${today},${order},${code},2`,
      );
    await goTo(supplier, '/supplier-portal/batch-submission-summary');
    await button(supplier, 'Submit a file').click();
    await pick(dialog, 'Contract', 'Harbourside Lifts');
    await dialog.locator('input[type=file]').setInputFiles(file('LE-020'));
    await expect(dialog).toContainText('has no line with the rate LE-020');
    await button(dialog, 'Submit').click();
    await expect(statusOf(supplier)).toHaveText('Has Errors');
    await expect(cells(section(supplier, 'Entries'), 'status')).toHaveText(['Held back', 'Error']);

    await button(supplier, 'Send a correction').click();
    await dialog.locator('input[type=file]').setInputFiles(file('LE-002'));
    await expect(dialog).toContainText('no errors');
    await button(dialog, 'Submit').click();
    await expect(statusOf(supplier)).toHaveText('Validated');
  });

  await test.step('endorsing the DORJ verifies the order, which the supplier then invoices', async () => {
    await openListed(officer, '/v2/incoming-documents', 'DJ-7001');
    await confirm(officer, 'Accept', 'Accepted');
    await confirm(officer, 'Endorse', 'Endorsed');

    await openListed(supplier, '/supplier-portal/documents', 'DJ-7001');
    await supplier.getByRole('link', { name: order }).first().click();
    await expectPage(supplier, order);
    await expect(statusOf(supplier)).toHaveText('Verified');
    await button(supplier, 'Submit invoice').click();
    await dialog.getByLabel('Invoice no.').fill('BL-INV-7001');
    await expect(fact(dialog, 'Total')).toHaveText('$546.09');
    await button(dialog, 'Submit').click();
    await expectPage(supplier, 'BL-INV-7001');
  });

  await test.step('finance accepts it, verifies the AP invoice and pays its voucher', async () => {
    const finance = await openAs('finance');
    await openListed(finance, '/v2/incoming-documents', 'BL-INV-7001');
    await confirm(finance, 'Accept', 'Accepted');
    await finance.getByRole('link', { name: /^AP-/ }).first().click();
    await expectPage(finance, /^AP-/);
    await take(finance, 'Submit', 'Pending Verification');
    await take(finance, 'Verify', 'Verified');
    await button(finance, 'Pay').click();
    await expect(fact(finance, 'To pay')).toHaveText('$546.09');
    await button(finance, 'Save as draft').click();
    await expectPage(finance, /^PV-/);
    await take(finance, 'Submit', 'Pending Approval');
    await confirm(await openAs('approver', addressOf(finance)), 'Approve', 'Approved');

    await finance.reload();
    await button(finance, 'Record payment').click();
    await finance.getByLabel(/Cheque no\.|Payment reference/).fill('300555');
    await button(finance.getByRole('dialog'), 'Record payment').click();
    await expect(statusOf(finance)).toHaveText('Paid');
  });

  await openFromMenu(supplier, 'Invoices');
  const invoice = rows(supplier).filter({ hasText: 'BL-INV-7001' });
  await expect(cells(invoice, 'payment_status')).toHaveText('Paid');
  await expect(cells(invoice, 'outstanding')).toHaveText('$0.00');
  const advice = await downloaded(supplier, () =>
    invoice.getByRole('button', { name: /remittance/i }).click(),
  );
  expect(advice.name).toMatch(/^PV-.*\.pdf$/);
});
