import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { REMOTE_BUILD_FILE } from '@precinct/shared-api/federation';
import { inTransaction, type SystemContext } from '../context';
import { ApiError } from '../errors';
import { checkFiles, parseBuild } from './received-build';
import { findRelease, storeRelease } from './store-release';
import { activate, lockRemote, setRemote } from './switch-release';

async function adopt(ctx: SystemContext, folder: string): Promise<void> {
  const build = parseBuild(readFileSync(join(folder, REMOTE_BUILD_FILE)));
  const remote = await lockRemote(ctx, build.name);
  if (remote.bundled_version === build.version) return;

  let release = await findRelease(ctx, build.name, build.version);
  if (!release) {
    const files = new Map(readdirSync(folder).map((name) => [name, readFileSync(join(folder, name))]));
    checkFiles(build, files);
    release = await storeRelease(ctx, { build, files, source: 'Bundled' });
  }
  // A restart must not undo a rollback, or release to everyone what was meant for a preview.
  if (remote.is_managed)
    ctx.services.log.warn(
      `${build.name} is released by hand, so the bundled ${build.version} is only stored`,
    );
  else await activate(ctx, { ...remote, bundled_version: build.version }, release);
  await setRemote(ctx, build.name, { bundled_version: build.version });
}

/** Makes releases of the builds that stand beside the server, so that they too are immutable and can be rolled back. */
export async function adoptBundledRemotes(system: SystemContext): Promise<void> {
  const { config, log } = system.services;
  let waiting = readdirSync(config.webRoot)
    .filter((name) => name.startsWith('mfe-'))
    .map((name) => join(config.webRoot, name, 'dist'))
    .filter((folder) => existsSync(join(folder, REMOTE_BUILD_FILE)));

  // One build may pass only after another, as when a route moves between two remotes.
  while (waiting.length > 0) {
    const refused = new Map<string, string>();
    for (const folder of waiting) {
      await inTransaction(system, (ctx) => adopt(ctx, folder)).catch((error: unknown) => {
        if (!(error instanceof ApiError)) throw error;
        refused.set(folder, error.message);
      });
    }
    if (refused.size === waiting.length)
      return refused.forEach((reason, folder) => log.warn(`${folder}: ${reason}`));
    waiting = [...refused.keys()];
  }
}
