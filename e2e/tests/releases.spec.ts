import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { ROOT } from '@precinct/tooling/workspace';
import { Team } from '../src/team';
import {
  button,
  expect,
  expectPage,
  goTo,
  menu,
  openFromMenu,
  pick,
  section,
  signIn,
  signOut,
  test,
} from './fixtures';

test.use({ store: 'releases' });

const NEW_PAGE = `import { Page } from '@precinct/shared-ui';
export default () => <Page title="Case trends">Fewer faults than last month.</Page>;`;

const NEW_ENTRY = `pages: [
  {
    paths: ['/v2/case-trends'], title: 'Case trends', access: 'case_management:read',
    menu: { group: menuGroups.cases, order: 20, icon: 'dashboard' }, load: () => import('./TrendsPage'),
  },`;

const offer = (page: Page) => page.getByRole('complementary', { name: 'Update' });
const trendsLink = (page: Page) => menu(page).getByRole('link', { name: 'Case trends' });
/** A tab asks for news when its user comes back to it. */
const returnTo = (page: Page) => page.evaluate(() => window.dispatchEvent(new Event('focus')));

/** Of the page and of every asset, as the server sends them. */
async function shellFingerprint(url: string) {
  const hash = createHash('sha256');
  for (const path of ['', ...readdirSync(join(ROOT, 'shell/dist/assets')).map((file) => `assets/${file}`)]) {
    hash.update(
      Buffer.from(
        await (await fetch(`${url}/${path}`, { headers: { 'accept-encoding': 'identity' } })).arrayBuffer(),
      ),
    );
  }
  return hash.update(readFileSync(join(ROOT, 'shell/dist/shell.json'))).digest('hex');
}

test('a team previews, promotes and rolls back a release while someone is filling in a form', async ({
  portal,
  openAs,
}) => {
  const shellBefore = await shellFingerprint(portal.url);
  const helpdesk = await openAs('helpdesk', '/v2/case');
  const troubles: string[] = [];
  helpdesk.on('response', (response) => response.status() >= 400 && troubles.push(response.url()));
  helpdesk.on('console', (message) => message.type() === 'error' && troubles.push(message.text()));
  await button(helpdesk, 'New case').click();
  await helpdesk.getByLabel('What was reported').fill('Typed before the release');

  const team = await Team.of('mfe-cases', portal.url);
  team.write('src/TrendsPage.tsx', NEW_PAGE);
  team.edit('src/remote.ts', 'pages: [', NEW_ENTRY);
  team.edit('src/cases/page/CaseReport.tsx', '<Section title="Report">', '<Section title="Revised report">');

  await test.step('the preview reaches only its user', async () => {
    const { output } = await team.release('--preview', 'officer@precinct.test', '--note', 'Adds case trends');
    expect(output).toMatch(/everyone gets 1\.0\.0-\w+\nIn preview for officer@precinct\.test: 1\.0\.0-\w+/);
    const officer = await openAs('officer');
    await openFromMenu(officer, 'Case trends');
    await expectPage(officer, 'Case trends');
    await expect(officer.getByRole('banner')).toContainText('Preview');

    // Whoever signs in next on that tab does not inherit the preview.
    await signOut(officer);
    await signIn(officer, 'finance');
    await expectPage(officer, 'Dashboard');
    await goTo(officer, '/v2/case-trends');
    await expectPage(officer, 'Page not found', 'not-found');

    const manager = await openAs('manager', '/v2/case-trends');
    await expectPage(manager, 'Page not found', 'not-found');
    await expect(trendsLink(manager)).toHaveCount(0);
  });

  await test.step('once promoted it reaches everyone', async () => {
    expect((await team.release('--promote')).succeeded).toBe(true);
    await expectPage(await openAs('manager', '/v2/case-trends'), 'Case trends');
  });

  await test.step('the open tab keeps its form and its version, and updates after saving', async () => {
    await returnTo(helpdesk);
    await expect(offer(helpdesk)).toContainText('There is an update to Cases');
    await button(helpdesk, 'Update after saving').click();
    await expect(offer(helpdesk)).toContainText('once you have saved');
    await expect(helpdesk.getByLabel('What was reported')).toHaveValue('Typed before the release');

    const form = helpdesk.getByRole('dialog');
    await pick(form, 'Contract', 'Harbourside Estate');
    await pick(form, 'Location', 'Blk 10 Anchorage Road');
    await button(form, 'Log case').click();
    await expect(section(helpdesk, 'Revised report')).toContainText('Typed before the release');
    await expect(trendsLink(helpdesk)).toBeVisible();
  });

  await test.step('it survives a restart, and one click rolls it back', async () => {
    const lingering = await openAs('auditor', '/v2/case-trends');
    await expectPage(lingering, 'Case trends');
    expect(troubles).toEqual([]);
    await portal.restart();

    const admin = await openAs('admin', '/settings/releases/mfe-cases');
    await expect(section(admin, 'Versions').getByRole('row', { name: /Live/ })).toContainText(
      /Adds case trends.*Team mfe-cases/,
    );
    await button(admin, 'Roll back mfe-cases').click();
    await expect(section(admin, 'Timeline')).toContainText('Rolled back from');
    await expectPage(await openAs('manager', '/v2/case-trends'), 'Page not found', 'not-found');

    // This tab has never fetched the case page, and gets the one of the version that it runs.
    await goTo(lingering, '/v2/case/1');
    await expect(section(lingering, 'Revised report')).toBeVisible();
    await button(lingering, 'Update now').click();
    await expect(section(lingering, 'Report')).toBeVisible();
    await expect(trendsLink(lingering)).toHaveCount(0);
  });

  expect(await shellFingerprint(portal.url)).toBe(shellBefore);
  team.remove();
});

test('the gate finds in a real build what the running portal lacks', async ({ portal }) => {
  const team = await Team.of('mfe-orders-jobs', portal.url);
  team.write(
    'src/RocketPage.tsx',
    `import { endpoint, field } from '@precinct/shared-api';
    import { useApi } from '@precinct/shared-auth';
    import { RocketChart } from '@precinct/shared-ui';
    const rockets = endpoint('GET /api/rockets', { summary: '', access: 'signed-in', input: field.nothing, output: field.nothing });
    export default () => <RocketChart query={useApi(rockets, {})} />;`,
  );
  team.edit(
    'src/remote.ts',
    'pages: [',
    `pages: [{ paths: ['/v2/ap-invoice'], title: 'Rockets', access: 'signed-in', load: () => import('./RocketPage') },`,
  );
  team.edit('src/orders/pages.ts', "id: 'case-orders'", "id: 'renamed'");

  const { succeeded, output } = await team.release();
  expect(succeeded).toBe(false);
  expect(output).toContain('It uses RocketChart, which the running @precinct/shared-ui does not export');
  expect(output).toContain('It calls GET /api/rockets, which the running server lacks');
  expect(output).toContain('It drops the part case-orders, which mfe-cases shows in case.related');
  expect(output).toContain('It claims the route /v2/ap-invoice, which belongs to mfe-finance');
  team.remove();
});

test('a page that throws is contained and reported, and Try again picks up the rollback', async ({
  portal,
  openAs,
}) => {
  const team = await Team.of('mfe-finance', portal.url);
  team.write(
    'src/ap-invoices/InvoiceListPage.tsx',
    `export default () => { throw new Error('No total to show'); };`,
  );
  expect((await team.release()).succeeded).toBe(true);

  const finance = await openAs('finance', '/v2/ap-invoice');
  await expectPage(finance, 'Finance ran into a fault', 'error');
  await openFromMenu(finance, 'Orders to invoice');
  await expectPage(finance, 'Orders to invoice');
  await openFromMenu(finance, 'AP invoices');
  await expectPage(finance, 'Finance ran into a fault', 'error');

  const admin = await openAs('admin', '/settings/releases/mfe-finance');
  await expect(section(admin, 'Errors that browsers reported')).toContainText(
    /No total to show.*render.*\/v2\/ap-invoice/,
  );
  expect((await team.release('--rollback')).succeeded).toBe(true);
  await button(finance, 'Try again').click();
  await expectPage(finance, 'AP invoices');
  team.remove();
});

test('a remote that hangs times out, is reported, and holds up nothing else', async ({ openAs }) => {
  const officer = await openAs('officer', '/v2/profile');
  await expectPage(officer, 'Profile');
  await officer.route(/mfe-contracts.*remoteEntry\.js$/, () => undefined);
  await openFromMenu(officer, 'Client contracts');
  await openFromMenu(officer, 'Work orders');
  await expectPage(officer, 'Work orders');
  await openFromMenu(officer, 'Client contracts');
  await expectPage(officer, 'Contracts cannot be reached', 'error');
  await button(officer, 'Try again').click();
  await expectPage(officer, 'Client contracts');

  const admin = await openAs('admin', '/settings/releases/mfe-contracts');
  await expect(section(admin, 'Errors that browsers reported')).toContainText(/did not answer.*load/);
});
