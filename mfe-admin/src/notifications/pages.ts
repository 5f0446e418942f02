import { menuGroups, type PageDefinition } from '@precinct/shared-api/federation';
import { NOTIFICATIONS, PARAMETERS, TEMPLATES, TEXT_MESSAGES, TRIGGERS } from './addresses';

export const notificationPages: PageDefinition[] = [
  {
    paths: [TEMPLATES, '/v2/config-notification', '/case/config-notification'],
    title: 'Notification templates',
    access: 'master_notification_template:read',
    menu: { group: menuGroups.system, order: 25, icon: 'bell' },
    load: () => import('./TemplateListPage'),
  },
  {
    paths: [TRIGGERS],
    title: 'Event triggers',
    access: 'master_notification_event_trigger:read',
    parent: TEMPLATES,
    load: () => import('./TriggerListPage'),
  },
  {
    paths: [PARAMETERS],
    title: 'Notification parameters',
    access: 'master_notification_parameter:read',
    parent: TEMPLATES,
    load: () => import('./ParameterListPage'),
  },
  {
    paths: [`${NOTIFICATIONS}/new`],
    title: 'New notification template',
    access: 'master_notification_template:create',
    parent: TEMPLATES,
    load: () => import('./NewTemplatePage'),
  },
  {
    paths: [`${NOTIFICATIONS}/:id`],
    title: 'Notification template',
    access: 'master_notification_template:read',
    parent: TEMPLATES,
    load: () => import('./TemplatePage'),
  },
  {
    paths: [TEXT_MESSAGES],
    title: 'Text messages',
    access: 'super-user',
    menu: { group: menuGroups.system, order: 35, icon: 'contact' },
    load: () => import('./TextMessagesPage'),
  },
];
