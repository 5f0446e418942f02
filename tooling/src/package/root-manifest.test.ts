import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT, SHELL } from '../workspace';
import { NOT_BUNDLED } from './bundle-server';
import { findPackage, manifestIn, withDependencies } from './installed-packages';

test('the package pins all that it does not bundle, at the versions that the server is tested with', () => {
  const tested = withDependencies(NOT_BUNDLED.map((name) => findPackage(name, join(ROOT, 'server'))));
  expect(manifestIn(ROOT).dependencies).toEqual(
    Object.fromEntries(tested.map(manifestIn).map(({ name, version }) => [name, version])),
  );
});

test("npm can read the root's manifest, and the tests still get the catalogue's React", () => {
  expect(readFileSync(join(ROOT, 'package.json'), 'utf8')).not.toMatch(/"(catalog|workspace):/);
  for (const name of ['react', 'react-dom'])
    expect(findPackage(name, ROOT)).toBe(findPackage(name, join(ROOT, SHELL)));
});
