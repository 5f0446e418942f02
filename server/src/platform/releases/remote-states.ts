import {
  type RemoteDetail,
  releasesApi,
  type ReleaseState,
  type RemoteState,
} from '@precinct/shared-api/platform';
import { sql } from 'kysely';
import type { Context, SystemContext } from '../context';
import { ApiError } from '../errors';
import { defineList } from '../lists/define-list';
import { buildOf } from './check-release';
import type { StoredRelease } from './store-release';
import type { RemoteRow } from './switch-release';

const EVENTS_SHOWN = 50;
const VERSIONS_SHOWN = 10;

export const releaseList = defineList(releasesApi.list, ({ db }, { remote }) =>
  db
    .selectFrom('releases')
    .innerJoin('remotes', 'remotes.name', 'releases.remote')
    .select(['id', 'remote', 'version', 'source', 'url', 'released_by', 'released_at', 'note'])
    .select([
      sql<ReleaseState>`case id when live_release_id then 'Live' when preview_release_id then 'Preview' else 'Stored' end`.as(
        'state',
      ),
      sql<number>`(select coalesce(sum(occurrences), 0) from release_errors where release_id = releases.id)`.as(
        'errors',
      ),
    ])
    .$if(remote !== undefined, (query) => query.where('remote', '=', remote ?? '')),
);

interface Rollback {
  live?: StoredRelease;
  target?: StoredRelease;
  isPossible: boolean;
}

/** A first release can be withdrawn, unless it came with the server: one click too many must not remove an area. */
export async function rollbackOf({ db }: SystemContext, remote: RemoteRow): Promise<Rollback> {
  const byId = (id: number | null | undefined): Promise<StoredRelease | undefined> =>
    db
      .selectFrom('releases')
      .selectAll()
      .where('id', '=', id ?? 0)
      .executeTakeFirst();
  const [live, target] = [await byId(remote.live_release_id), await byId(remote.earlier_release_ids.at(-1))];
  return {
    live,
    target,
    isPossible: live !== undefined && (target !== undefined || live.source !== 'Bundled'),
  };
}

async function stateOf(ctx: Context, remote: RemoteRow): Promise<RemoteState> {
  const { db } = ctx;
  const { target, isPossible } = await rollbackOf(ctx, remote);
  const rowOf = async (id: number | null): Promise<RemoteState['live']> =>
    id === null ? null : releaseList.one(ctx, { id });
  const newest = await db
    .selectFrom('releases')
    .select('build')
    .where('remote', '=', remote.name)
    .orderBy('id', 'desc')
    .executeTakeFirst();
  return {
    remote: remote.name,
    title: newest ? buildOf(newest).title : remote.name,
    live: await rowOf(remote.live_release_id),
    live_by: remote.live_by,
    live_since: remote.live_since,
    is_managed: remote.is_managed,
    preview: await rowOf(remote.preview_release_id),
    preview_users: await db
      .selectFrom('preview_users')
      .innerJoin('users', 'users.id', 'user_id')
      .select(['name', 'email'])
      .where('remote', '=', remote.name)
      .orderBy('name')
      .execute(),
    can_roll_back: isPossible,
    rollback_version: target?.version ?? null,
  };
}

export async function remoteStates(ctx: Context): Promise<RemoteState[]> {
  const states: RemoteState[] = [];
  for (const remote of await ctx.db.selectFrom('remotes').selectAll().orderBy('name').execute())
    states.push(await stateOf(ctx, remote));
  return states;
}

function notReleased(name: string): never {
  throw new ApiError(404, `${name} has no release yet`);
}

export async function remoteDetail(ctx: Context, name: string): Promise<RemoteDetail> {
  const remote =
    (await ctx.db.selectFrom('remotes').selectAll().where('name', '=', name).executeTakeFirst()) ??
    notReleased(name);
  const timeline = await ctx.db
    .selectFrom('release_events')
    .selectAll()
    .where('remote', '=', name)
    .orderBy('id', 'desc')
    .limit(EVENTS_SHOWN)
    .execute();
  const { items } = await releaseList.page(ctx, { remote: name, limit: VERSIONS_SHOWN });
  return { ...(await stateOf(ctx, remote)), timeline, latest_versions: items };
}
