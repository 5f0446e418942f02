import { sql } from 'kysely';
import { deliveryLog, type LogTable } from '../../platform';

export const notificationLogs: LogTable[] = [
  {
    table: 'portal_notifications',
    title: 'Notifications in the portal',
    note: 'Those that have been read',
    at: 'created_at',
    summary: sql`concat((select name from users where id = user_id), ': ', title)`,
    isFinished: sql<boolean>`read_at is not null`,
  },
  {
    ...deliveryLog,
    table: 'text_messages',
    title: 'Text messages',
    summary: sql`concat(phone, ' (', status, ')')`,
  },
  {
    ...deliveryLog,
    table: 'webhook_deliveries',
    title: 'Webhook deliveries',
    summary: sql`concat(event, ' (', status, ')')`,
  },
];
