import type { PageDefinition } from '@precinct/shared-api/federation';
import { contractPage } from '../tab-page';

const load = (): ReturnType<PageDefinition['load']> => import('./ContractNotificationsPage');

export const notificationPages: PageDefinition[] = [
  contractPage('config-notification', 'Notifications', 'config_notification:read', load),
  contractPage('config-notification/:templateId', 'Notification template', 'config_notification:read', load),
];
