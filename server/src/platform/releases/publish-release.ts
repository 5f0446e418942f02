import type { ParsedInputOf } from '@precinct/shared-api';
import { REMOTE_BUILD_FILE } from '@precinct/shared-api/federation';
import type { releasesApi } from '@precinct/shared-api/platform';
import { type Context, inTransaction } from '../context';
import { ApiError, refuse } from '../errors';
import { checkRelease } from './check-release';
import { fetchExternalBuild } from './external-build';
import { checkFiles, parseBuild, unzipBuild } from './received-build';
import { logReleaseEvent } from './release-history';
import { type NewRelease, storeRelease } from './store-release';
import { activate, lockRemote, setRemote, startPreview } from './switch-release';

type Input = ParsedInputOf<typeof releasesApi.publish>;

async function receive(ctx: Context, { bundle, url }: Input): Promise<NewRelease> {
  if (url && !bundle) return { ...(await fetchExternalBuild(ctx, url)), source: 'External' };
  if (url || !bundle) refuse('Send either a bundle or a url');
  const files = unzipBuild(new Uint8Array(await bundle.arrayBuffer()));
  const build = parseBuild(files.get(REMOTE_BUILD_FILE));
  checkFiles(build, files);
  return { build, files, source: 'Uploaded' };
}

/** Stores and activates in one transaction. A refused build leaves only a line in the remote's history. */
export async function publishRelease(outer: Context, input: Input): Promise<void> {
  const { remote: name, preview_users, note } = input;
  const received = await receive(outer, input);
  if (received.build.name !== name) refuse(`This is a build of ${received.build.name}, not of ${name}`);
  try {
    await inTransaction(outer, async (ctx) => {
      const remote = await lockRemote(ctx, name);
      // Before any file is written. Activation checks again, as it does for a stored version.
      await checkRelease(ctx, received.build);
      const release = await storeRelease(ctx, { ...received, note });
      await (preview_users
        ? startPreview(ctx, remote, release, preview_users)
        : activate(ctx, remote, release));
    });
  } catch (error) {
    if (error instanceof ApiError) {
      await inTransaction(outer, async (ctx) => {
        // The refused build may be lying beside the server, which must not make it live at its next start.
        await setRemote(ctx, name, { is_managed: true });
        await logReleaseEvent(ctx, name, `${received.build.version} refused`, error.message);
      });
    }
    throw error;
  }
}
