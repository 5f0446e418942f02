import { button, expect, expectPage, fact, openFromMenu, test } from './fixtures';

test('closing a form or leaving its page asks before work is lost', async ({ openAs }) => {
  const page = await openAs('helpdesk', '/v2/profile');
  const question = page.getByRole('dialog', { name: 'Discard your changes?' });

  await page.getByLabel('Phone').fill('6555 0199');
  await openFromMenu(page, 'Cases');
  await button(question, 'Keep editing').click();
  await expect(question).toBeHidden();
  await expect(page.getByLabel('Phone')).toHaveValue('6555 0199');
  await openFromMenu(page, 'Cases');
  await button(question, 'Discard').click();
  await expectPage(page, 'Cases');

  await button(page, 'New case').click();
  const form = page.getByRole('dialog', { name: 'New case' });
  await form.getByLabel('What was reported').fill('Half a sentence');
  await button(form, 'Cancel').click();
  await button(question, 'Keep editing').click();
  await expect(question).toBeHidden();
  await expect(form.getByLabel('What was reported')).toHaveValue('Half a sentence');
  await button(form, 'Cancel').click();
  await button(question, 'Discard').click();
  await expect(form).toBeHidden();

  await openFromMenu(page, 'Dashboard');
  await expectPage(page, 'Dashboard');
});

test("after someone else's save, a form catches up without losing what was typed", async ({ openAs }) => {
  const [first, second] = [
    await openAs('manager', '/v2/contract-client/4/info'),
    await openAs('admin', '/v2/contract-client/4/info'),
  ];
  for (const page of [first, second]) await button(page, 'Edit').click();
  await first.getByLabel('Contract sum').fill('1000');
  await second.getByLabel('Description').fill('Handover is in March');
  await button(first, 'Save').click();
  await expect(fact(first, 'Contract sum')).toHaveText('$1,000.00');

  await button(second, 'Save').click();
  await button(second, 'Reload, keeping what I typed').click();
  await button(second, 'Save').click();
  await expect(fact(second, 'Description')).toHaveText('Handover is in March');
  await expect(fact(second, 'Contract sum')).toHaveText('$1,000.00');
});
