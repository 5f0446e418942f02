import {
  media,
  type Medium,
  noticeSubjects,
  type NotificationPreference,
  notificationPreferencesApi,
  triggerList,
} from '@precinct/shared-api/notifications';
import { sql } from 'kysely';
import { type Context, refuse, type Route, route, type SystemContext } from '../../platform';
import { inForce } from './define-notices';
import { supplierOpens } from './find-people';

export async function usersWhoMuted(
  { db }: SystemContext,
  { event_trigger_id, medium }: { event_trigger_id: number; medium: Medium },
): Promise<Set<number | null>> {
  const mutes = await db
    .selectFrom('notification_mutes')
    .select('user_id')
    .where((where) => where.and({ event_trigger_id, medium }))
    .execute();
  return new Set(mutes.map(({ user_id }) => user_id));
}

/** A job is the one record that a supplier's user can be in charge of. */
const OF_JOBS = triggerList.filter(({ subject }) => subject === 'job').map(({ id }) => id);

/** Only what a template in force on one of their contracts would really send them. */
async function preferencesOf({ db, actor }: Context): Promise<{ items: NotificationPreference[] }> {
  if (!actor.isSupplier) return { items: [] };
  const all = await db
    .selectFrom('notification_templates as template')
    .select(['contract_id', 'event_trigger_id', 'medium', 'active'])
    .select(
      sql<boolean>`exists (
        select from notification_recipients
        where template_id = template.id and (party = 'Supplier' or (party = 'Person in charge' and event_trigger_id = any(${OF_JOBS}))
          or role_id = any(${actor.grants.map(({ roleId }) => roleId)}))
      )`.as('tells_them'),
    )
    .execute();
  const mutes = await db
    .selectFrom('notification_mutes')
    .selectAll()
    .where('user_id', '=', actor.id)
    .execute();

  const items = triggerList.map(({ id, name, subject }) => {
    const own = all.filter(({ event_trigger_id }) => event_trigger_id === id);
    const sent = actor.grants
      .filter(({ permissions }) => permissions.includes(supplierOpens(subject)))
      .flatMap(({ contractId }) => inForce(own, contractId))
      .filter(({ tells_them }) => tells_them);
    return {
      event_trigger_id: id,
      name,
      module: noticeSubjects[subject].module,
      media: media
        .filter((medium) => sent.some((template) => template.medium === medium))
        .map((medium) => ({
          medium,
          is_on: !mutes.some((mute) => mute.event_trigger_id === id && mute.medium === medium),
        })),
    };
  });
  return { items: items.filter((item) => item.media.length > 0) };
}

export const preferenceRoutes: Route[] = [
  route(notificationPreferencesApi.list, preferencesOf),
  route(notificationPreferencesApi.set, async (ctx, { event_trigger_id, medium, is_on }) => {
    const offered = (await preferencesOf(ctx)).items.find((one) => one.event_trigger_id === event_trigger_id);
    if (!offered?.media.some((one) => one.medium === medium))
      refuse('This is not a notification that you can turn on or off', 'event_trigger_id');
    const mute = { user_id: ctx.actor.id, event_trigger_id, medium };
    await (is_on
      ? ctx.db
          .deleteFrom('notification_mutes')
          .where((where) => where.and(mute))
          .execute()
      : ctx.db
          .insertInto('notification_mutes')
          .values(mute)
          .onConflict((conflict) => conflict.doNothing())
          .execute());
    return preferencesOf(ctx);
  }),
];
