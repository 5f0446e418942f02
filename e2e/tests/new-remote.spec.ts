import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { basename, join } from 'node:path';
import { Team } from '../src/team';
import { button, expect, expectPage, menu, openFromMenu, test } from './fixtures';

test.use({ store: 'releases' });

test('a new remote works as it is made, from a second origin', async ({ portal, openAs }) => {
  const team = await Team.of('mfe-car-parks', portal.url, { isNew: true });
  expect((await team.build()).succeeded).toBe(true);
  const cdn = createServer(async (request, response) => {
    const content = await readFile(join(team.folder, 'dist', basename(request.url!.split('?')[0]!)));
    response
      .writeHead(200, { 'access-control-allow-origin': portal.url, 'content-type': 'text/javascript' })
      .end(content);
  });
  await once(cdn.listen(0, '127.0.0.1'), 'listening');
  const origin = `http://127.0.0.1:${(cdn.address() as AddressInfo).port}`;
  const address = ['--url', `${origin}/car-parks/`];
  expect((await team.release(...address)).output).toContain(`Remotes may not be served from ${origin}`);

  // This tab's script policy was set before the origin was allowed.
  const officer = await openAs('officer');
  await expectPage(officer, 'Dashboard');
  const admin = await openAs('admin', '/settings/releases');
  await button(admin, 'Other origins').click();
  await admin.getByLabel('Remotes may also be served from').fill(origin);
  await button(admin, 'Save').click();
  await expect(admin.getByRole('dialog')).toHaveCount(0);
  expect((await team.release(...address, '--preview', 'officer@precinct.test')).succeeded).toBe(true);

  await openFromMenu(officer, 'Cases');
  await button(officer, 'Update now').click();
  const chunk = officer.waitForResponse(
    (response) => response.url().startsWith(origin) && !response.url().includes('remoteEntry'),
  );
  await openFromMenu(officer, 'Car parks');
  await expect(officer.getByRole('cell', { name: 'Harbourside Estate' })).toBeVisible();
  expect((await chunk).ok()).toBe(true);

  const manager = await openAs('manager', '/v2/car-parks');
  await expectPage(manager, 'Coming soon');
  await expect(manager.getByText('“Car parks” has not been released yet')).toBeVisible();
  await expect(menu(manager).getByRole('link', { name: 'Car parks' })).toHaveCount(0);

  cdn.close();
  team.remove();
});

test('a super user makes a token on the page, and revokes it', async ({ portal, openAs }) => {
  const admin = await openAs('admin', '/settings/releases');
  await button(admin, 'New token').click();
  await admin.getByRole('dialog').getByLabel('Name').fill('Admin pipeline');
  await admin.getByRole('dialog').getByLabel('Remote').fill('mfe-admin');
  await button(admin, 'Create').click();
  const token = await admin.getByText(/^precinct\./).innerText();
  await button(admin, 'Done').click();
  const status = async () =>
    (
      await fetch(`${portal.url}/api/releases/remotes/mfe-admin`, {
        headers: { authorization: `Bearer ${token}` },
      })
    ).status;
  expect(await status()).toBe(200);

  await admin.getByRole('checkbox', { name: 'Select Admin pipeline' }).check();
  await button(admin, 'Revoke').click();
  await button(admin.getByRole('dialog'), 'Revoke').click();
  await expect.poll(status).toBe(401);
});
