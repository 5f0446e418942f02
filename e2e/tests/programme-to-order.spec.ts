import type { Locator, Page } from '@playwright/test';
import {
  addressOf,
  button,
  downloaded,
  expect,
  expectAccessible,
  expectPage,
  fact,
  goTo,
  openFromMenu,
  pick,
  section,
  statusOf,
  tabs,
  test,
} from './fixtures';

test.use({ store: 'maintenance' });

const PROGRAMME = 'Switchboard check';
const ENTRY = 'Panel doors lock';

const titleOf = (page: Page) => page.getByRole('heading', { level: 1 }).innerText();

async function submit(dialog: Locator, label: string) {
  await button(dialog, label).click();
  await expect(dialog).toBeHidden();
}

/** Presses a button, and then the one of the same name in its dialog. */
async function act(page: Page, label: string, status: string) {
  await button(page, label).click();
  await submit(page.getByRole('dialog'), label);
  await expect(statusOf(page)).toHaveText(status);
}

test('a programme makes a job, whose failed entry becomes an order that is approved twice, delivered and printed', async ({
  openAs,
  apiAs,
}) => {
  const programmePage =
    await test.step('the manager has a programme, and a route of two levels', async () => {
      const api = await apiAs('manager');
      const contract_id = await api.idOf('contracts', 'Harbourside Estate');
      const checklist = await api.post('/api/checklist-templates', { contract_id, name: PROGRAMME });
      const group = await api.post('/api/checklist-group', {
        checklist_template_id: checklist.id,
        name: 'Panel',
      });
      await api.post('/api/checklist-template-entries', {
        checklist_group_id: group.id,
        label: ENTRY,
        kind: 'Yes/No',
      });
      const pumps = (await api.get('/api/maintenance', { contract_id })).items.find(
        ({ sor_code }) => sor_code === 'PL-100',
      );
      const board = (await api.get('/api/equipment', { contract_id })).items.find(
        ({ equipment_tag }) => equipment_tag === 'MSB-001',
      );
      const { id } = await api.post('/api/maintenance', {
        ...{
          contract_id,
          name: PROGRAMME,
          equipment_group_id: board.equipment_group_id,
          checklist_template_id: checklist.id,
        },
        ...{
          sor_recurring_mode_id: pumps.sor_recurring_mode_id,
          supplier_contract_id: pumps.supplier_contract_id,
        },
      });
      const [template] = (await api.get('/api/approval/templates/search')).items;
      const levels = [{ ...template.levels[0], finance_limit: '100.00' }, template.levels[1]];
      await api.post('/api/approval', {
        contract_id,
        document_type: 'Work Order',
        name: 'All orders',
        levels,
      });
      return `/v2/contract-client/${contract_id}/maintenance-program/${id}/schedule`;
    });

  const officer = await openAs('officer', programmePage);
  const jobId = await test.step('the officer schedules it for a year, and generates its jobs', async () => {
    await button(officer, 'New schedule').click();
    const form = officer.getByRole('dialog', { name: 'New schedule' });
    await expect(form.getByRole('region', { name: 'Preview of the dates' })).toContainText('Every 3 months');
    await submit(form, 'Save');
    await submit(officer.getByRole('dialog', { name: /^Generate jobs/ }), 'Generate jobs');
    await expect(officer.getByRole('dialog')).toContainText('72 jobs made');
    await officer.getByRole('link', { name: 'See all jobs of this schedule' }).click();
    await expectPage(officer, 'Jobs');
    await officer.getByRole('link', { name: /^JOB-/ }).first().click();
    await expect(statusOf(officer)).toHaveText('Due');
    return /\d+$/.exec(addressOf(officer))![0];
  });

  await test.step('the technician fails an entry, and completes the job', async () => {
    const technician = await openAs('technician', `/supplier-portal/jobs/${jobId}`);
    await act(technician, 'Start', 'Started');
    const entry = technician.getByRole('listitem', { name: ENTRY });
    await entry.getByText('No', { exact: true }).click();
    await expect(entry).toContainText(/Fail.*ISS-/s);
    await expectAccessible(technician);
    await act(technician, 'Complete', 'Completed');
  });

  const orderNumber =
    await test.step('the officer verifies the job, and turns its issue into a corrective order', async () => {
      await officer.reload();
      await act(officer, 'Verify', 'Verified');
      await officer.getByRole('link', { name: /^ISS-/ }).first().click();
      await button(officer, 'Raise corrective order').click();
      const form = officer.getByRole('dialog', { name: 'Raise a work order' });
      await pick(form, 'Rate, line 1', 'Electrician');
      await form.getByLabel('Quantity, line 1').fill('3');
      await submit(form, 'Submit order');
      await expect(statusOf(officer)).toHaveText('Pending Approval');
      await expect(fact(officer, 'Work')).toHaveText(`${ENTRY}: No`);
      await expect(section(officer, 'Approval')).toContainText('Nobody approves their own document');
      return titleOf(officer);
    });
  const orderPage = addressOf(officer);

  await test.step('the manager approves it in quick approvals, and finance on its page', async () => {
    const manager = await openAs('manager', '/approvals/home');
    await button(manager, `Approve ${orderNumber}`).click();
    await submit(manager.getByRole('dialog'), 'Approve');
    await expect(manager.getByRole('link', { name: orderNumber })).toBeHidden();

    const approver = await openAs('approver');
    await approver
      .getByRole('banner')
      .getByRole('link', { name: /Approvals/ })
      .click();
    await approver.getByRole('link', { name: orderNumber }).click();
    await expect(section(approver, 'Approval')).toContainText('Marcus Teo');
    await act(approver, 'Approve', 'Issued');
  });

  await test.step('two of the three hours are delivered, and the supplier completes the order', async () => {
    await officer.reload();
    await tabs(officer).getByRole('link', { name: 'Delivery log' }).click();
    await button(officer, 'Record delivery').click();
    const form = officer.getByRole('dialog');
    await form.getByLabel('Delivered now, line 1').fill('2');
    await submit(form, 'Save');

    const supplier = await openAs('supplier');
    await openFromMenu(supplier, 'Orders');
    await expectPage(supplier, 'Orders');
    await supplier.getByRole('link', { name: orderNumber }).click();
    await act(supplier, 'Complete', 'Completed');
  });

  await test.step('the officer verifies and prints it, and its issue is resolved', async () => {
    await goTo(officer, orderPage);
    await officer.reload();
    await act(officer, 'Verify', 'Verified');
    await expect(section(officer, 'Lines').getByRole('row', { name: /Electrician/ })).toContainText(
      /3\s*hour\s*2\s*\$55\.00\s*\$165\.00/,
    );
    const pdf = await downloaded(officer, () => button(officer, 'Print').click());
    expect([pdf.name, pdf.text.slice(0, 4)]).toEqual([`${orderNumber}.pdf`, '%PDF']);
    await officer.getByRole('link', { name: /^ISS-/ }).click();
    await expect(statusOf(officer)).toHaveText('Resolved');
  });
});
