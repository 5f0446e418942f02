import { eventTriggers, templatesApi } from '@precinct/shared-api/notifications';
import { sql } from 'kysely';
import type { StarterRole } from '../modules/admin';
import type { Condition, SystemContext } from '../platform';
import { call } from './call';
import type { Demo } from './set-up-estates';

const KEPT = 12;
const UNREAD = 3;

/** The lift contract chases its supplier, and the auditor hears of payments. */
export async function addTemplates(demo: Demo): Promise<void> {
  const ctx = await demo.as('manager');
  const roles = await ctx.db.selectFrom('roles').select(['id', 'name']).execute();
  const holders = (...names: StarterRole[]): { role_id: number }[] =>
    roles.filter(({ name }) => names.some((one) => one === name)).map(({ id }) => ({ role_id: id }));

  await call(ctx, templatesApi.create, {
    contract_id: demo.contract.lifts,
    event_trigger_id: eventTriggers.order_issued.id,
    medium: 'Email',
    title: 'Please acknowledge {{ order_number }} ({{ priority }})',
    content:
      'Dear {{ supplier }},\n\n{{ location }}: {{ description }}\n\nPlease acknowledge it here:\n{{ link }}\n\n{{ contract }}',
    recipients: [{ party: 'Supplier' }, { line: 'cc', address: 'lifts@harbourside.test' }],
    is_repeat: true,
    repeat_hours: 4,
    repeat_end_times: 3,
    remark: 'Lift orders are chased until they are acknowledged',
  });
  await call(ctx, templatesApi.create, {
    event_trigger_id: eventTriggers.voucher_paid.id,
    medium: 'Portal',
    title: '{{ voucher_number }} is paid',
    content: '{{ total }} to {{ payee }} on {{ paid_date }}',
    recipients: holders('Auditor'),
  });
}

/** Leaves what people who keep up with their work would have: a short history, of which the latest few are unread. */
export async function catchUpOnNotifications({ db, now }: SystemContext): Promise<void> {
  const beyond = (count: number): Condition => sql<boolean>`id in (
    select id from (select id, row_number() over (partition by user_id order by id desc) as age from portal_notifications) aged
    where age > ${count}
  )`;
  await db.deleteFrom('portal_notifications').where(beyond(KEPT)).execute();
  await db
    .updateTable('portal_notifications')
    .set({ read_at: now.toISOString() })
    .where(beyond(UNREAD))
    .execute();
}
