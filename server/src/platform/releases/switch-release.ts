import { type Selectable, sql, type Updateable } from 'kysely';
import type { SystemContext } from '../context';
import type { Tables } from '../db/tables';
import { ApiError, refuse } from '../errors';
import { buildOf, checkRelease } from './check-release';
import { requireAllowedOrigin } from './external-build';
import { logReleaseEvent, releaserOf } from './release-history';
import { rollbackOf } from './remote-states';
import type { StoredRelease } from './store-release';

export type RemoteRow = Selectable<Tables['remotes']>;

/** One lock for all remotes, because the gate compares each with the others. */
export async function lockReleases({ db }: SystemContext): Promise<void> {
  await sql`select pg_advisory_xact_lock(hashtext('releases'))`.execute(db);
}

export async function lockRemote(ctx: SystemContext, name: string): Promise<RemoteRow> {
  await lockReleases(ctx);
  return ctx.db
    .insertInto('remotes')
    .values({ name })
    .onConflict((conflict) => conflict.column('name').doUpdateSet({ name }))
    .returningAll()
    .executeTakeFirstOrThrow();
}

/** Who gets what is this one row, so a change reaches everyone at once or not at all. */
export async function setRemote(
  ctx: SystemContext,
  name: string,
  changes: Updateable<Tables['remotes']>,
): Promise<void> {
  const { db, now } = ctx;
  const madeLive = changes.live_release_id !== undefined && {
    live_by: releaserOf(ctx),
    live_since: now.toISOString(),
  };
  const byHand = 'actor' in ctx && { is_managed: true };
  await db
    .updateTable('remotes')
    .set({ ...madeLive, ...byHand, ...changes })
    .where('name', '=', name)
    .execute();
  if (changes.preview_release_id !== undefined)
    await db.deleteFrom('preview_users').where('remote', '=', name).execute();
}

async function passGate(ctx: SystemContext, release: StoredRelease): Promise<void> {
  if (release.url) await requireAllowedOrigin(ctx, release.url);
  await checkRelease(ctx, buildOf(release));
}

/** It also ends a preview, whose users would otherwise be left behind on an older version. */
export async function activate(ctx: SystemContext, remote: RemoteRow, release: StoredRelease): Promise<void> {
  // Choosing the build that came with the server hands the remote back to it.
  const is_managed = release.source !== 'Bundled' || release.version !== remote.bundled_version;
  if (remote.live_release_id === release.id) {
    if (remote.preview_release_id !== null) await endPreview(ctx, remote);
    return setRemote(ctx, remote.name, { is_managed });
  }
  await passGate(ctx, release);
  const earlier = [...remote.earlier_release_ids, remote.live_release_id].filter(
    (id): id is number => id !== null && id !== release.id,
  );
  await setRemote(ctx, remote.name, {
    live_release_id: release.id,
    earlier_release_ids: earlier,
    is_managed,
    preview_release_id: null,
  });
  await logReleaseEvent(ctx, remote.name, `${release.version} released to everyone`, release.note);
}

export async function startPreview(
  ctx: SystemContext,
  remote: RemoteRow,
  release: StoredRelease,
  emails: string[],
): Promise<void> {
  if (remote.live_release_id === release.id) refuse(`Everyone already has ${release.version}`);
  const users = await ctx.db
    .selectFrom('users')
    .select(['id', 'name', 'email'])
    .where('email', 'in', emails)
    .where('active', '=', true)
    .execute();
  const unknown = emails.filter((email) => !users.some((user) => user.email === email));
  if (unknown.length > 0) refuse(`No active user has the address ${unknown.join(', ')}`, 'preview_users');
  await passGate(ctx, release);
  await setRemote(ctx, remote.name, { preview_release_id: release.id });
  await ctx.db
    .insertInto('preview_users')
    .values(users.map(({ id }) => ({ remote: remote.name, user_id: id })))
    .execute();
  await logReleaseEvent(
    ctx,
    remote.name,
    `${release.version} given to preview users`,
    users.map(({ name }) => name).join(', '),
  );
}

export async function endPreview(ctx: SystemContext, remote: RemoteRow): Promise<void> {
  if (remote.preview_release_id === null) refuse(`${remote.name} has no preview`);
  await setRemote(ctx, remote.name, { preview_release_id: null });
  await logReleaseEvent(ctx, remote.name, 'Preview ended');
}

/** Not gated: it returns to what was working, and is wanted most when something is wrong. */
export async function rollBack(
  ctx: SystemContext,
  remote: RemoteRow,
  from: string | undefined,
): Promise<void> {
  const { live, target, isPossible } = await rollbackOf(ctx, remote);
  if (from !== undefined && from !== live?.version)
    throw new ApiError(409, `${from} is no longer the live version`);
  if (!live || !isPossible) refuse(`${remote.name} has no earlier version to roll back to`);
  if (target?.url) await requireAllowedOrigin(ctx, target.url);
  await setRemote(ctx, remote.name, {
    live_release_id: target?.id ?? null,
    earlier_release_ids: remote.earlier_release_ids.slice(0, -1),
  });
  await logReleaseEvent(
    ctx,
    remote.name,
    target ? `Rolled back from ${live.version} to ${target.version}` : `${live.version} withdrawn`,
  );
}
