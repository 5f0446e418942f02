import type { RemoteBuild } from '@precinct/shared-api/federation';
import type { ReleaseSource } from '@precinct/shared-api/platform';
import type { Selectable } from 'kysely';
import type { SystemContext } from '../context';
import type { Tables } from '../db/tables';
import { refuse } from '../errors';
import { buildOf } from './check-release';
import type { BuildFiles } from './received-build';
import { releaserOf } from './release-history';

export type StoredRelease = Selectable<Tables['releases']>;

export interface NewRelease {
  build: RemoteBuild;
  source: ReleaseSource;
  files?: BuildFiles;
  url?: string;
  note?: string | null;
}

export function findRelease(
  { db }: SystemContext,
  remote: string,
  version: string,
): Promise<StoredRelease | undefined> {
  return db
    .selectFrom('releases')
    .selectAll()
    .where('remote', '=', remote)
    .where('version', '=', version)
    .executeTakeFirst();
}

/** Most chunks do not change between versions, so equal content is stored once. */
async function storeFiles(
  { db, services }: SystemContext,
  release_id: number,
  build: RemoteBuild,
  files: BuildFiles,
): Promise<void> {
  const known = await db
    .selectFrom('release_files')
    .select(['sha256', 'storage_key'])
    .distinct()
    .where('sha256', 'in', Object.values(build.files))
    .execute();
  const keys = new Map(known.map(({ sha256, storage_key }) => [sha256, storage_key]));
  const rows = [];
  for (const [name, sha256] of Object.entries(build.files)) {
    const content = files.get(name) as Uint8Array;
    const storage_key = keys.get(sha256) ?? (await services.files.put(content));
    rows.push({ release_id, name, sha256, storage_key, file_size: content.length });
  }
  await db.insertInto('release_files').values(rows).execute();
}

/** A version never changes. The same build again is the release that is already there. */
export async function storeRelease(
  ctx: SystemContext,
  { build, source, files, url, note }: NewRelease,
): Promise<StoredRelease> {
  const { name: remote, version } = build;
  const existing = await findRelease(ctx, remote, version);
  if (existing) {
    const isSame =
      JSON.stringify(buildOf(existing)) === JSON.stringify(build) && existing.url === (url ?? null);
    return isSame
      ? existing
      : refuse(
          `${remote} ${version} already exists, with other files or at another address. Raise the version in its package.json`,
        );
  }
  const release = await ctx.db
    .insertInto('releases')
    .values({
      remote,
      version,
      source,
      url,
      note,
      build: JSON.stringify(build),
      released_by: releaserOf(ctx),
      released_at: ctx.now.toISOString(),
    })
    .returningAll()
    .executeTakeFirstOrThrow();
  if (files) await storeFiles(ctx, release.id, build, files);
  return release;
}
