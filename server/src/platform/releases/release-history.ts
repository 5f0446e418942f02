import type { Context, SystemContext } from '../context';
import { audit } from '../records/audit';

export const releaserOf = (ctx: SystemContext | Context): string =>
  'actor' in ctx ? ctx.actor.name : 'Server start';

export async function logReleaseEvent(
  ctx: SystemContext,
  remote: string,
  action: string,
  remark: string | null = null,
): Promise<void> {
  await ctx.db
    .insertInto('release_events')
    .values({ remote, action, remark, actor: releaserOf(ctx), time_stamp: ctx.now.toISOString() })
    .execute();
  await audit(ctx, [{ action: 'release', table: 'remotes', after: { remote, action, remark } }]);
}
