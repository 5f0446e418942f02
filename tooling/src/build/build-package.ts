import { readdir, readFile, rename, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { brotliCompress, gzip } from 'node:zlib';
import { REMOTE_BUILD_FILE, SHELL_BUILD_FILE } from '@precinct/shared-api/federation';
import webpack, { type Configuration } from 'webpack';
import { webpackConfig } from '../webpack/preset';
import { nameOf, SHELL, versionIn } from '../workspace';
import { describeRemote } from './describe-remote';
import { describeShell } from './describe-shell';
import { inputHash, stampFile } from './input-hash';
import { readImports } from './read-imports';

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

/** Builds aside and then swaps, so that a failed build leaves the last good one in place. */
export async function buildPackage(folder: string): Promise<void> {
  const hash = inputHash(folder);
  // The hash makes every change a new version, so a team need not raise the number to release.
  const version = `${versionIn(folder)}-${hash.slice(0, 8)}`;
  const [draft, dist] = [join(folder, `.cache/dist-${process.pid}`), join(folder, 'dist')];
  const config = webpackConfig(folder, 'production', version);
  const { facts, plugin } = readImports();
  await compile({
    ...config,
    output: { ...config.output, path: draft, clean: true },
    plugins: [...(config.plugins ?? []), plugin],
  });
  await compressScripts(draft);

  const [file, description] =
    nameOf(folder) === SHELL
      ? [SHELL_BUILD_FILE, describeShell(folder, draft, facts)]
      : [REMOTE_BUILD_FILE, describeRemote(folder, draft, version, facts)];
  await writeFile(join(draft, file), JSON.stringify(description, null, 2));
  await rm(dist, { recursive: true, force: true });
  await rename(draft, dist);
  await writeFile(stampFile(folder), hash);
}
