import { type LmuNotification, lmuNotificationsApi } from '@precinct/shared-api/suppliers';
import { sql } from 'kysely';
import {
  anywhere,
  type Context,
  defineList,
  given,
  refuse,
  requireContract,
  type Route,
  route,
  scope,
  withIds,
} from '../../../platform';
import { type LmuMessage, mailContacts } from './define-lmu-notices';

const notificationList = defineList(lmuNotificationsApi.list, ({ db, actor }, params) =>
  db
    .selectFrom('lmu_notifications as sent')
    .innerJoin('contracts', 'contracts.id', 'sent.contract_id')
    .leftJoin('properties', 'properties.id', 'sent.property_id')
    .leftJoin('organizations as supplier', 'supplier.id', 'sent.supplier_id')
    .leftJoin('users', 'users.id', 'sent.sender_id')
    .selectAll('sent')
    .select([
      'contracts.name as contract_name',
      'time_zone',
      'lft',
      'root_path as location',
      'supplier.name as supplier_name',
      'users.name as sent_by',
    ])
    .where(
      scope(actor, 'lmu_notification:read', {
        contract: 'sent.contract_id',
        subtree: (contains) =>
          sql<boolean>`coalesce(${contains('properties.lft')}, sender_id = ${actor.id}, false)`,
      }),
    )
    .where(given('sent.contract_id', params.contract_id)),
);

async function send(ctx: Context, message: LmuMessage, contactIds: number[]): Promise<LmuNotification> {
  const { actor } = ctx;
  const contacts = await ctx.db
    .selectFrom('lmu_contacts')
    .selectAll()
    .where(withIds(contactIds))
    .where((where) => where.and({ contract_id: message.contract_id, active: true }))
    .where(scope(actor, 'lmu_notification:create', { contract: 'contract_id', subtree: anywhere }))
    .orderBy('name')
    .execute();
  if (contacts.length < new Set(contactIds).size)
    refuse('Choose active contacts of a contract where you may send LMU notifications', 'contact_ids');
  const outsider = contacts.find(
    ({ supplier_id }) => supplier_id && message.supplier_id && supplier_id !== message.supplier_id,
  );
  if (outsider) refuse(`${outsider.name} hears only of another supplier's work`, 'contact_ids');
  return notificationList.one(ctx, { id: await mailContacts(ctx, message, contacts) });
}

export const lmuNotificationRoutes: Route[] = [
  route(lmuNotificationsApi.list, notificationList.page),
  route(lmuNotificationsApi.export, notificationList.export),
  route(lmuNotificationsApi.get, notificationList.one),
  route(lmuNotificationsApi.create, async (ctx, { contact_ids, ...message }) => {
    await requireContract(ctx, message.contract_id);
    return send(ctx, { ...message, topic: 'Message' }, contact_ids);
  }),
  route(lmuNotificationsApi.resend, async (ctx, { id, contact_ids }) => {
    const { contract_id, property_id, supplier_id, topic, subject, body, page } = await notificationList.one(
      ctx,
      { id },
    );
    return send(ctx, { contract_id, property_id, supplier_id, topic, subject, body, page }, contact_ids);
  }),
];
