/* global expect, test */
import { resolve } from 'node:path';
import { Linter } from 'eslint';
import { importRules } from './import-rules.mjs';

const ROOT = resolve(import.meta.dirname, '../..');
const linter = new Linter({ cwd: ROOT });

const faults = (file, code) =>
  linter
    .verify(code, [{ files: ['**/*.ts'], ...importRules }], resolve(ROOT, file))
    .map(({ message }) => message);

const REMOTE = 'mfe-cases/src/cases/page.ts';
const ORDERS = 'server/src/modules/orders/raise-order.ts';

test.each([
  [REMOTE, '@precinct/shared-ui'],
  [REMOTE, '@precinct/shared-api/orders'],
  [REMOTE, 'antd'],
  [REMOTE, '../remote'],
  ['mfe-cases/src/cases/page.test.ts', '@precinct/shared-ui/testing'],
  ['shell/src/bootstrap.ts', 'antd/es/button'],
  ['shell/src/bootstrap.ts', '@precinct/shared-ui/base'],
  ['shared-ui/src/grid.ts', 'ag-grid-react'],
  ['shared-ui/src/grid.ts', '@precinct/shared-api/platform'],
  [ORDERS, '../contracts'],
  [ORDERS, '../../platform'],
  [ORDERS, './tables'],
  ['server/src/platform/access/tables.ts', '@precinct/shared-api/contracts'],
])('%s may import %s', (file, name) => {
  expect(faults(file, `import '${name}';`)).toEqual([]);
});

test.each([
  [REMOTE, '@precinct/mfe-finance', 'mfe-cases may not import mfe-finance'],
  [REMOTE, '../../../mfe-finance/src/remote', 'by its name'],
  [REMOTE, 'ag-grid-react', 'Only shared-ui imports ag-grid'],
  [REMOTE, 'antd/es/button', 'only the root'],
  [REMOTE, '@precinct/shared-ui/base', 'only the root'],
  [REMOTE, '@precinct/shared-ui/testing', 'only the root'],
  ['shell/src/bootstrap.ts', '@precinct/mfe-cases', 'shell may not import mfe-cases'],
  ['shared-auth/src/call.ts', '@precinct/shared-ui', 'shared-auth may not import shared-ui'],
  ['shared-api/src/index.ts', '@precinct/server', 'shared-api may not import server'],
  ['shared-ui/src/grid.ts', '@precinct/shared-api/orders', 'shared-ui knows no business area'],
  [ORDERS, '@precinct/shared-ui', 'server may not import shared-ui'],
  [ORDERS, '../finance', 'orders may not depend on finance'],
  [ORDERS, '../contracts/tables', 'another module through its index'],
  [ORDERS, '../../platform/access/tables', 'the platform through its index'],
  [ORDERS, '../../demo', 'A module may not import demo'],
  ['server/src/platform/lists/list.ts', '../../modules/orders', 'The platform knows no business area'],
  ['server/src/platform/lists/list.ts', '@precinct/shared-api/orders', 'The platform knows no business area'],
])('%s may not import %s', (file, name, reason) => {
  expect(faults(file, `import '${name}';`)).toEqual([expect.stringContaining(reason)]);
});

test.each([
  "import('ag-grid-react');",
  "export * from 'ag-grid-react';",
  "export { a } from 'ag-grid-react';",
])('%s counts as an import', (code) => {
  expect(faults(REMOTE, code)).toEqual([expect.stringContaining('Only shared-ui imports ag-grid')]);
});
