import { readdir, readFile, rename, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { brotliCompress, gzip } from 'node:zlib';
import webpack, { type Configuration } from 'webpack';
import { webpackConfig } from '../webpack/preset';
import { SINGLETONS } from '../webpack/share-table';
import { ROOT, SHELL, versionIn } from '../workspace';
import { inputHash, stampFile } from './input-hash';
import { remoteTable } from './remote-table';

function compile(config: Configuration): Promise<void> {
  return new Promise((resolve, reject) => {
    webpack(config, (error, stats) => {
      const hasFaults = stats?.hasErrors() || stats?.hasWarnings();
      if (error || hasFaults) reject(error ?? new Error(stats?.toString('errors-warnings')));
      else resolve();
    });
  });
}

/** Compressed once here, so that the server only picks a file. Browsers ask for brotli only over HTTPS or loopback. */
async function compressScripts(folder: string): Promise<void> {
  const scripts = (await readdir(folder, { recursive: true })).filter((file) => file.endsWith('.js'));
  await Promise.all(
    scripts.map(async (script) => {
      const content = await readFile(join(folder, script));
      await writeFile(join(folder, `${script}.br`), await promisify(brotliCompress)(content));
      await writeFile(join(folder, `${script}.gz`), await promisify(gzip)(content));
    }),
  );
}

/** The shell provides only what its own build imports, and a remote that needs anything else would fail in the browser. */
async function checkShellProvidesAll(folder: string): Promise<void> {
  const { shared } = JSON.parse(await readFile(join(folder, 'mf-manifest.json'), 'utf8')) as {
    shared: { name: string }[];
  };
  const missing = SINGLETONS.filter((singleton) => !shared.some(({ name }) => name === singleton));
  if (missing.length > 0)
    throw new Error(`The shell must import these, to provide them: ${missing.join(', ')}`);
}

/** Builds aside and then swaps, so that a failed build leaves the last good one being served. */
export async function buildPackage(name: string): Promise<void> {
  const hash = inputHash(name);
  const [draft, dist] = [join(ROOT, name, `.cache/dist-${process.pid}`), join(ROOT, name, 'dist')];
  const config = webpackConfig(name, 'production');
  await compile({ ...config, output: { ...config.output, path: draft, clean: true } });
  await compressScripts(draft);
  if (name === SHELL) await checkShellProvidesAll(draft);
  else {
    const table = remoteTable(name, `${versionIn(join(ROOT, name))}-${hash.slice(0, 10)}`);
    await writeFile(join(draft, 'remote.json'), JSON.stringify(table, null, 2));
  }
  await rm(dist, { recursive: true, force: true });
  await rename(draft, dist);
  await writeFile(stampFile(name), hash);
}
