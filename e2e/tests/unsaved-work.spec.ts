import { button, expect, expectPage, openFromMenu, test } from './fixtures';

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
