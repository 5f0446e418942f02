import {
  REMOTE_ENTRY,
  type RemoteManifest,
  type RemotesDocument,
  type RemoteTable,
} from '@precinct/shared-api/federation';
import { sql } from 'kysely';
import type { SystemContext } from '../context';
import { buildOf } from './check-release';
import { pathsOf } from './gate';

function manifestOf(release: { build: string; url: string | null; isPreview: boolean }): RemoteManifest {
  const { name, title, version, pages, parts, redirects, files } = buildOf(release);
  const table = { name, title, version, pages, parts, redirects } as RemoteTable;
  return {
    ...table,
    entry: `${release.url ?? `/remotes/${name}/${version}/`}${REMOTE_ENTRY}`,
    integrity: `sha256-${files[REMOTE_ENTRY]}`,
    preview: release.isPreview,
  };
}

/** The version of each remote that this user gets. One query, so it never mixes two states. */
export async function remotesDocument(
  { db }: SystemContext,
  userId: number | null,
): Promise<RemotesDocument> {
  const { rows } = await sql<{ build: string; url: string | null; isPreview: boolean; isOffered: boolean }>`
    select build, url, previews as "isPreview", previews or live_release_id is not null as "isOffered"
    from remotes
    cross join lateral (select exists (select from preview_users where remote = name and user_id = ${userId}) as previews) own
    join releases on releases.id = coalesce(
      case when previews then preview_release_id else live_release_id end,
      (select max(id) from releases where remote = name)
    )
    order by name
  `.execute(db);
  const unreleased = rows.filter(({ isOffered }) => !isOffered).map(buildOf);
  return {
    user_id: userId,
    remotes: rows.filter(({ isOffered }) => isOffered).map(manifestOf),
    coming_soon: unreleased.map((build) => ({ title: build.title, paths: pathsOf(build) })),
  };
}
