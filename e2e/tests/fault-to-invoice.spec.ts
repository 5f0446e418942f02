import type { Page } from '@playwright/test';
import {
  addressOf,
  button,
  expect,
  expectPage,
  expectTotal,
  fact,
  filterByText,
  goTo,
  openFromMenu,
  photo,
  PHOTO_WIDTH,
  pick,
  section,
  statusOf,
  test,
} from './fixtures';

async function numberOf(page: Page, status: string) {
  await expect(statusOf(page)).toHaveText(status);
  return page.getByRole('heading', { level: 1 }).innerText();
}

async function expectPhotoPreview(page: Page) {
  const [preview] = await Promise.all([
    page.context().waitForEvent('page'),
    page.getByRole('link', { name: /^Preview new-tube/ }).click(),
  ]);
  await expectPage(preview, /^new-tube/);
  await expect(preview.getByRole('img', { name: /^new-tube/ })).toHaveJSProperty('naturalWidth', PHOTO_WIDTH);
  await preview.close();
}

test('a fault goes from report to invoice, and outlasts a restart', async ({ openAs, portal }) => {
  const helpdesk = await openAs('helpdesk', '/v2/case');
  const caseNumber = await test.step('the helpdesk logs a case at a block', async () => {
    await button(helpdesk, 'New case').click();
    const form = helpdesk.getByRole('dialog', { name: 'New case' });
    await pick(form, 'Contract', 'Harbourside Estate');
    // In Harbour East, whether it is assigned at once would depend on the hour.
    await pick(form, 'Location', 'Blk 22 Lighthouse Avenue');
    await form.getByLabel('What was reported').fill('The letterbox light is out');
    await button(form, 'Log case').click();
    await expect(fact(helpdesk, 'Location')).toContainText('Blk 22 Lighthouse Avenue');
    return numberOf(helpdesk, 'Open');
  });

  const officer = await openAs('officer', '/v2/case');
  const orderNumber = await test.step('the officer raises a priced order from it', async () => {
    await officer.getByRole('link', { name: caseNumber }).click();
    await button(officer, 'Raise order').click();
    const form = officer.getByRole('dialog', { name: 'Raise a work order' });
    await pick(form, 'Supplier', 'Brightline');
    await pick(form, 'Rate, line 1', 'Replace LED tube');
    await button(form, 'Add other work').click();
    await form.getByLabel('Description, line 2').fill('Hire a ladder');
    await form.getByLabel('Quantity, line 2').fill('2');
    await form.getByLabel('Unit price, line 2').fill('10.25');
    await expect(form).toContainText('Total before GST $32.00');
    await button(form, 'Submit order').click();
    await expect(fact(officer, 'Total before GST')).toHaveText('$32.00');
    await expect(fact(officer, 'Case')).toHaveText(caseNumber);
    return numberOf(officer, 'Issued');
  });

  await test.step('another supplier cannot see it', async () => {
    const rival = await openAs('rival', '/supplier-portal/orders');
    await filterByText(rival, 'Order no.', orderNumber);
    await expectTotal(rival, 0);
    await goTo(rival, `/supplier-portal/orders/${/\d+(?=\/info)/.exec(addressOf(officer))}`);
    await expectPage(rival, 'Not found', 'not-found');
  });

  await test.step('the supplier completes it with a photo', async () => {
    const supplier = await openAs('supplier');
    await openFromMenu(supplier, 'Orders');
    await expectPage(supplier, 'Orders');
    await supplier.getByRole('link', { name: orderNumber }).click();
    await button(supplier, 'Acknowledge').click();
    await expect(statusOf(supplier)).toHaveText('Acknowledged');
    await button(supplier, 'Complete').click();
    const form = supplier.getByRole('dialog');
    await form.getByLabel('Photos of the finished work').setInputFiles(await photo(supplier, 'new-tube.png'));
    await button(form, 'Complete').click();
    await expect(statusOf(supplier)).toHaveText('Completed');
  });

  await test.step('the officer looks at the photo and verifies, which completes the case', async () => {
    await officer.reload();
    await expectPhotoPreview(officer);
    await button(officer, 'Verify').click();
    await button(officer.getByRole('dialog'), 'Verify').click();
    await expect(statusOf(officer)).toHaveText('Verified');
    await officer.getByRole('link', { name: caseNumber }).click();
    await expectPage(officer, caseNumber);
    await expect(statusOf(officer)).toHaveText('Completed');
  });

  const finance = await openAs('finance', '/v2/ap-invoice/to-invoice');
  const invoiceNumber = await test.step('finance books an invoice for the tube alone', async () => {
    await filterByText(finance, 'Order no.', orderNumber);
    await expectTotal(finance, 1);
    await button(finance, orderNumber).click();
    const form = finance.getByRole('dialog');
    await form.getByLabel("Supplier's invoice no.").fill('BRI/90001');
    await expect(fact(form, 'Amount')).toHaveText('$32.00');
    await form.getByLabel('Quantity of Hire a ladder').fill('0');
    await expect(fact(form, 'Amount')).toHaveText('$11.50');
    await expect(fact(form, 'GST')).toHaveText('$1.04');
    await button(form, 'Book invoice').click();
    await expect(fact(section(finance, 'Lines'), 'Total')).toHaveText('$12.54');
    return finance.getByRole('heading', { level: 1 }).innerText();
  });

  await test.step('everything is still there after a restart', async () => {
    await portal.restart();
    await finance.reload();
    await expectPage(finance, invoiceNumber);
    await expect(fact(finance, 'GST')).toHaveText('$1.04');

    // A new browser, so that the photo cannot come from a cache.
    const manager = await openAs('manager', addressOf(helpdesk));
    await expect(statusOf(manager)).toHaveText('Completed');
    await section(manager, 'Work orders').getByRole('link', { name: orderNumber }).click();
    await expect(statusOf(manager)).toHaveText('Verified');
    const order = addressOf(manager);
    await manager.getByRole('link', { name: 'Related work items' }).click();
    await expect(section(manager, 'Invoices')).toContainText(invoiceNumber);
    await goTo(manager, order);
    await expectPhotoPreview(manager);
  });
});
