import { button, cells, downloaded, expect, logCase, section, test, textFile } from './fixtures';

test('an attachment is added, edited, downloaded and deleted', async ({ openAs, apiAs }) => {
  const { id } = await logCase(await apiAs('helpdesk'), { feedback_detail: 'The gate squeaks' });
  const page = await openAs('helpdesk', `/v2/case/${id}`);
  const card = section(page, 'Attachments');
  const dialog = page.getByRole('dialog');
  await expect(button(card, 'Download')).toBeDisabled();

  await button(card, 'Add').click();
  const file = dialog.getByLabel('File', { exact: true });
  await file.setInputFiles(textFile('notes.rtf', 'Oil the hinge'));
  await expect(page.getByText('File format is incorrect. Please select a .csv, .xls,')).toBeVisible();
  await button(dialog, 'SUBMIT').click();
  await expect(dialog.getByText('Please select a file')).toBeVisible();
  await file.setInputFiles(textFile('notes.txt', 'Oil the hinge'));
  await dialog.getByLabel('File title').fill('Site notes');
  await button(dialog, 'SUBMIT').click();
  await expect(cells(card, 'user_name')).toHaveText(['Priya Nair']);
  await expect(cells(card, 'image_updated_at')).toHaveText(/^\d\d\.\d\d\.\d{4} \d\d:\d\d$/);

  await button(card, 'Site notes').click();
  await dialog.getByLabel('File title').fill('Final notes');
  await dialog.getByLabel('New file').setInputFiles(textFile('final.txt', 'Replace the hinge'));
  await button(dialog, 'SUBMIT').click();
  await expect(cells(card, 'image_file_title')).toHaveText(['Final notes']);

  await card.getByRole('checkbox', { name: 'Select Final notes' }).check();
  const saved = await downloaded(page, () => button(card, 'Download').click());
  expect(saved).toMatchObject({ name: 'final.txt', text: 'Replace the hinge' });

  await button(card, 'Delete').click();
  await button(dialog, 'Delete').click();
  await expect(page.getByText('Successfully deleted attachment')).toBeVisible();
  await expect(card).toContainText('No attachments yet');
});
