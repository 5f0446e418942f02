import {
  button,
  cells,
  emailOf,
  enrol,
  enterNewPassword,
  expect,
  expectPage,
  expectTotal,
  goTo,
  logCase,
  openFromMenu,
  pick,
  rows,
  section,
  signIn,
  test,
} from './fixtures';

const BLOCK = 'Blk 10 Anchorage Road';
const PASSWORD = 'a lantern by the quay';

test.use({ store: 'accounts' });

test('a new role and a duty on one block let a newcomer see that block, until the duty goes', async ({
  page,
  openAs,
  apiAs,
}) => {
  const api = await apiAs('admin');
  await logCase(api, { feedback_detail: 'The letterbox light is out' });
  const admin = await openAs('admin', '/settings/roles');

  await test.step('the administrator creates a role', async () => {
    await button(admin, 'New role').click();
    await admin.getByLabel('Role name').fill('Block warden');
    await button(admin.getByRole('dialog'), 'Save').click();
    await expectPage(admin, 'Block warden');
    await admin.getByLabel('Find a permission').fill('cases');
    await admin.getByLabel('View cases', { exact: true }).check();
    await button(admin, 'Save').click();
    await expect(admin.getByText('Successfully updated')).toBeVisible();
  });

  const link = await test.step('and invites a user with it, on one block', async () => {
    await goTo(admin, '/settings/users');
    await button(admin, 'Invite a user').click();
    const form = admin.getByRole('main');
    await form.getByRole('textbox', { name: /Name$/ }).fill('Wendy Ho');
    await form.getByRole('textbox', { name: /Email$/ }).fill(emailOf('wendy'));
    await pick(form, 'Company', 'Meridian');
    await form.getByLabel('2FA required').check();
    await pick(form, 'Contract', 'Harbourside Estate');
    await pick(form, 'Role', 'Block warden');
    await pick(form, 'Limited to', BLOCK);
    await button(form, 'Send invitation').click();
    await expectPage(admin, 'Wendy Ho');
    const { items } = await api.get('/api/mail-outbox');
    const { id } = items.find(({ recipient }) => recipient === emailOf('wendy'));
    return /http\S+/.exec((await api.get(`/api/mail-outbox/${id}`)).body)![0];
  });

  await test.step('she signs in with two-factor, and sees only that block', async () => {
    await page.goto(link);
    await enterNewPassword(page, PASSWORD);
    await signIn(page, 'wendy', PASSWORD);
    await enrol(page);
    await openFromMenu(page, 'Cases');
    const { items } = await api.get('/api/cases', { limit: -1 });
    const atBlock = items.filter(
      ({ root_path, contract_name }) => root_path.includes(BLOCK) && contract_name === 'Harbourside Estate',
    );
    expect(atBlock.length).toBeLessThan(items.length);
    await expectTotal(page, atBlock.length);
    await expect(cells(page, 'case_number')).toHaveText(atBlock.map(({ case_number }) => case_number));
  });

  await test.step('removing the duty stops her next click', async () => {
    const duties = section(admin, 'Duties');
    await duties.getByRole('checkbox', { name: 'Select Harbourside Estate' }).check();
    await button(duties, 'Delete').click();
    await button(admin.getByRole('dialog'), 'Delete').click();
    await expect(admin.getByText('Successfully deleted')).toBeVisible();
    await cells(page, 'case_number').first().getByRole('link').click();
    // The guard reads her roles again. If the page's own call is refused first, she is signed out.
    await expect(page.getByRole('heading', { level: 1 })).toHaveText(/^(No access|Sign in)$/);
  });

  await test.step('each step is in its own trail', async () => {
    const actionsIn = async (address: string, title: string, record: string) => {
      await goTo(admin, `/settings/${address}`);
      await expectPage(admin, title);
      return cells(rows(admin).filter({ hasText: record }), 'action');
    };
    await expect(await actionsIn('audit-trail-role', 'Role setup trail', 'Block warden')).toHaveText([
      'Change permissions',
      'Create',
    ]);
    await expect(await actionsIn('audit-trail-user-info', 'User info trail', 'Wendy Ho')).toHaveText([
      'Create',
    ]);
    await expect(
      await actionsIn('audit-trail-user-activities', 'User activity trail', 'Wendy Ho'),
    ).toHaveText(['Switch on two-factor', 'Sign in', 'Change password']);
    await expect(await actionsIn('audit-duty-assignment', 'Duty assignment trail', 'Wendy Ho')).toHaveText([
      'Delete',
      'Create',
    ]);
  });
});
