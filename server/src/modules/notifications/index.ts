import type { Module } from '../../platform';
import { notificationLogs } from './logs';
import { portalNotificationRoutes, sweepNotifications } from './portal-notifications';
import { preferenceRoutes } from './preferences';
import { repeatNotices } from './repeats';
import { templateRoutes } from './templates';
import { deliverText, textMessageRoutes } from './text-messages';
import { triggerRoutes } from './trigger-lists';
import { deliverWebhook } from './webhooks/deliver-webhook';
import { webhookRoutes } from './webhooks/webhook-routes';

export { defineNotices, inForce, type Notices, templatesFor } from './define-notices';
export { userMay } from './find-people';
export type { Notice } from './notice';
export { notifyUsers } from './portal-notifications';
export { createStarterTemplates } from './starter-templates';
export { queueText } from './text-messages';

export const notificationsModule: Module = {
  routes: [
    ...templateRoutes,
    ...triggerRoutes,
    ...portalNotificationRoutes,
    ...textMessageRoutes,
    ...preferenceRoutes,
    ...webhookRoutes,
  ],
  jobs: [repeatNotices, sweepNotifications, deliverText, deliverWebhook],
  logs: notificationLogs,
  constraints: { webhooks_name_key: { field: 'name', message: 'A webhook with this name already exists' } },
};
