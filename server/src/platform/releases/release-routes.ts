import { releasesApi, type RemoteDetail } from '@precinct/shared-api/platform';
import type { Context } from '../context';
import { notFound, refuse } from '../errors';
import { OWN_TRANSACTIONS, type Route, route } from '../http/route';
import { allowedOrigins, releaseSettings } from './external-build';
import { publishRelease } from './publish-release';
import { releaseList, remoteDetail, remoteStates } from './remote-states';
import { findRelease } from './store-release';
import {
  activate,
  endPreview,
  lockReleases,
  lockRemote,
  type RemoteRow,
  rollBack,
  startPreview,
} from './switch-release';

function checkTokenCovers({ actor: { appToken } }: Context, remote: string): void {
  if (appToken && appToken.remote !== remote)
    refuse(`This token is for ${appToken.remote}, not for ${remote}`);
}

/** Changes who gets which version of a known remote, and answers with the result. */
async function change(
  ctx: Context,
  name: string,
  action: (remote: RemoteRow, now: RemoteDetail) => Promise<void>,
): Promise<RemoteDetail> {
  checkTokenCovers(ctx, name);
  await lockReleases(ctx);
  const before = await remoteDetail(ctx, name);
  await action(await lockRemote(ctx, name), before);
  return remoteDetail(ctx, name);
}

export const releaseRoutes: Route[] = [
  route(releasesApi.list, releaseList.page),

  route(releasesApi.remotes, async (ctx) => {
    const items = await remoteStates(ctx);
    return { items, total: items.length };
  }),

  route(releasesApi.remote, (ctx, { remote }) => {
    checkTokenCovers(ctx, remote);
    return remoteDetail(ctx, remote);
  }),

  route(
    releasesApi.publish,
    async (ctx, input) => {
      checkTokenCovers(ctx, input.remote);
      await publishRelease(ctx, input);
      return remoteDetail(ctx, input.remote);
    },
    OWN_TRANSACTIONS,
  ),

  route(releasesApi.activate, (ctx, input) =>
    change(ctx, input.remote, async (remote, { preview }) => {
      const version = input.version ?? preview?.version ?? refuse(`${remote.name} has no preview to promote`);
      await activate(ctx, remote, (await findRelease(ctx, remote.name, version)) ?? notFound('version'));
    }),
  ),

  route(releasesApi.preview, (ctx, { remote: name, version, preview_users }) =>
    change(ctx, name, async (remote) =>
      startPreview(
        ctx,
        remote,
        (await findRelease(ctx, name, version)) ?? notFound('version'),
        preview_users,
      ),
    ),
  ),

  route(releasesApi.endPreview, (ctx, input) =>
    change(ctx, input.remote, (remote) => endPreview(ctx, remote)),
  ),
  route(releasesApi.rollBack, (ctx, input) =>
    change(ctx, input.remote, (remote) => rollBack(ctx, remote, input.from)),
  ),

  route(releasesApi.settings, async (ctx) => ({ origins: await allowedOrigins(ctx) })),

  route(releasesApi.saveSettings, async (ctx, input) => {
    await lockReleases(ctx);
    const origins = [...new Set(input.origins)];
    const served = (await remoteStates(ctx)).flatMap(({ live, preview }) => [live, preview]);
    const stranded = served.find((release) => release?.url && !origins.includes(new URL(release.url).origin));
    if (stranded)
      refuse(`${stranded.remote} ${stranded.version} is being served from ${stranded.url}`, 'origins');
    await releaseSettings.save(ctx, { origins: origins.join(' ') });
    return { origins };
  }),
];
