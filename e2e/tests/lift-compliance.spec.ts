import { button, cells, expect, expectAccessible, expectPage, fact, goTo, rows, test } from './fixtures';

test('the board leads to the evidence, and a reschedule that would miss a service warns first', async ({
  openAs,
  apiAs,
}) => {
  const page = await openAs('officer', '/v2/lift-compliance');
  await expectPage(page, 'Lift compliance');
  await expect(rows(page).first()).toBeVisible();
  await expectAccessible(page);
  await page.getByRole('link', { name: /^Permit of LIFT-001A/ }).click();
  await expectPage(page, /^PTO-.*\.pdf$/);
  await page.goBack();
  await page.getByRole('link', { name: /^Service of LIFT-001A/ }).click();
  await expectPage(page, /^JOB-/);
  await page.goBack();
  await page
    .getByRole('navigation', { name: 'Lifts by compliance' })
    .getByRole('link', { name: /Overdue/ })
    .click();
  await expect(cells(page, 'permit_due').filter({ hasText: 'Overdue' })).toHaveCount(1);

  const filter = JSON.stringify({
    equipment_tag: { type: 'text', value: 'LIFT-001A' },
    job_status: { type: 'collection', value: ['Planned'] },
  });
  const job = (await (await apiAs('officer')).get('/api/runsheet', { filter })).items[3];
  await goTo(page, `/v2/job-list/${job.id}`);
  await expectPage(page, job.job_number);
  const planned = await fact(page, 'Planned').innerText();
  await button(page, 'More').click();
  await page.getByRole('menuitem', { name: 'Reschedule' }).click();
  await page.getByLabel('Planned date').fill(`${Number(job.planned_date.slice(0, 4)) + 1}-12-28`);
  const save = button(page.getByRole('dialog'), 'Reschedule');
  await save.click();
  await expect(page.getByRole('dialog', { name: 'Before you go ahead' })).toContainText(
    'LIFT-001A would miss its service',
  );
  await button(page, 'Go back').click();
  await expect(fact(page, 'Planned')).toHaveText(planned);
  await save.click();
  await button(page, 'Go ahead anyway').click();
  await expect(fact(page, 'Planned')).toContainText('28-Dec-');
});

test('a tenant is told that an outage is known, and their report joins its case', async ({ page }) => {
  await page.setViewportSize({ width: 375, height: 667 });
  await page.goto('/#/tenants');
  await page.getByRole('link', { name: 'The Quays' }).click();
  await expect(page.getByRole('region', { name: 'Already known' })).toContainText(
    'Lift is not working, at Blk 102 Mariners Walk',
  );
  await page.getByLabel('What is wrong?').fill('The lift is dead');
  await page.getByLabel('What kind of fault?').selectOption('Lift is not working');
  await page.getByLabel('Where?').selectOption('Blk 102 Mariners Walk');
  await expect(page.getByLabel('This is another fault')).not.toBeChecked();
  await expectAccessible(page);
  await button(page, 'Send report').click();
  await expectPage(page, 'We are on it');
  await expect(page.getByText('This is already known.')).toBeVisible();
});
