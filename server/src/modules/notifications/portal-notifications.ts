import { myNotificationsApi } from '@precinct/shared-api/notifications';
import { sql } from 'kysely';
import {
  type Context,
  DAY,
  defineList,
  installationZone,
  type Job,
  type Route,
  route,
  type SystemContext,
  withIds,
} from '../../platform';

const KEPT_DAYS = 90;

export async function notifyUsers(
  ctx: SystemContext,
  userIds: number[],
  {
    link,
    supplierLink = link,
    ...message
  }: { title: string; body: string; link: string; supplierLink?: string },
): Promise<void> {
  if (userIds.length === 0) return;
  const users = await ctx.db.selectFrom('users').select(['id', 'kind']).where(withIds(userIds)).execute();
  const rows = users.map(({ id, kind }) => ({
    ...message,
    user_id: id,
    link: kind === 'supplier' ? supplierLink : link,
    created_at: ctx.now.toISOString(),
  }));
  await ctx.db.insertInto('portal_notifications').values(rows).execute();
}

const mine = defineList(myNotificationsApi.list, ({ db, actor }) =>
  db
    .selectFrom('portal_notifications')
    .selectAll()
    .select([sql<boolean>`read_at is not null`.as('is_read'), installationZone.as('time_zone')])
    .where('user_id', '=', actor.id),
);

async function countUnread({ db, actor }: Context): Promise<{ unread: number }> {
  return db
    .selectFrom('portal_notifications')
    .select(sql<number>`count(*)::int`.as('unread'))
    .where('user_id', '=', actor.id)
    .where('read_at', 'is', null)
    .executeTakeFirstOrThrow();
}

export const portalNotificationRoutes: Route[] = [
  route(myNotificationsApi.list, mine.page),
  route(myNotificationsApi.count, countUnread),
  route(myNotificationsApi.read, async (ctx, { ids }) => {
    await ctx.db
      .updateTable('portal_notifications')
      .set({ read_at: ctx.now.toISOString() })
      .where('user_id', '=', ctx.actor.id)
      .where('read_at', 'is', null)
      .$if(ids !== undefined, (query) => query.where(withIds(ids ?? [])))
      .execute();
    return countUnread(ctx);
  }),
];

export const sweepNotifications: Job = {
  name: 'sweep-notifications',
  cron: '51 19 * * *',
  async run({ db, now }) {
    const before = new Date(now.getTime() - KEPT_DAYS * DAY).toISOString();
    await db.deleteFrom('portal_notifications').where('created_at', '<', before).execute();
  },
};
