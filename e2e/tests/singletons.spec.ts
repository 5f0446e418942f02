import { expect, expectPage, goTo, pageHolder, signIn, signOut, test } from './fixtures';

/** Text that stands once in a library's code, and that minifying leaves alone. */
const MARKS = {
  react: /\.useSyncExternalStore=function/g,
  'react-dom': /rendererPackageName:"react-dom"/g,
  antd: /Filter menu/g,
  'ag-grid': /moduleName:"ClientSideRowModel"/g,
};

const STAFF_PAGES = {
  'mfe-contracts': '/v2/contract-client',
  'mfe-cases': '/v2/case',
  'mfe-orders-jobs': '/v2/orders/all',
  'mfe-finance': '/v2/ap-invoice',
  'mfe-admin': '/settings/users',
};

test('a page that has visited all six remotes holds one React, one antd and one ag-grid', async ({
  page,
}) => {
  const scripts: Promise<string>[] = [];
  let loads = 0;
  page.on(
    'response',
    (response) => response.request().resourceType() === 'script' && scripts.push(response.text()),
  );
  page.on('domcontentloaded', () => (loads += 1));

  async function visit(remote: string, path: string) {
    await goTo(page, path);
    await expect(pageHolder(page)).toHaveAttribute('data-remote', remote);
    await expect(pageHolder(page)).toHaveAttribute('data-page-state', 'ready');
    await expect(page.getByRole('grid')).toBeVisible();
  }

  await page.goto('/');
  await signIn(page, 'admin');
  await expectPage(page, 'Dashboard');
  for (const [remote, path] of Object.entries(STAFF_PAGES)) await visit(remote, path);
  await signOut(page);
  await signIn(page, 'supplier');
  await expectPage(page, 'Dashboard');
  await visit('mfe-supplier-portal', '/supplier-portal/orders');

  const code = (await Promise.all(scripts)).join('\n');
  const copies = Object.entries(MARKS).map(([library, mark]) => [library, code.match(mark)?.length]);
  expect({ loads, ...Object.fromEntries(copies) }).toEqual({
    loads: 1,
    react: 1,
    'react-dom': 1,
    antd: 1,
    'ag-grid': 1,
  });
});
