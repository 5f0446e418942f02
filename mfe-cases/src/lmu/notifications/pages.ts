import type { PageDefinition } from '@precinct/shared-api/federation';
import { lmuMenu } from '../lmu-menu';

const NOTIFICATIONS = '/v2/lmu-notification';
const access = 'lmu_notification:read';

export const lmuNotificationPages: PageDefinition[] = [
  {
    paths: [NOTIFICATIONS],
    title: 'LMU notifications',
    access,
    menu: lmuMenu(60, 'bell'),
    load: () => import('./NotificationListPage'),
  },
  {
    paths: [`${NOTIFICATIONS}/:id`],
    title: 'LMU notification',
    access,
    parent: NOTIFICATIONS,
    load: () => import('./NotificationPage'),
  },
  {
    paths: ['/v2/lmu-address-book'],
    title: 'LMU address book',
    access: 'lmu_address_book:read',
    menu: lmuMenu(62, 'contact'),
    load: () => import('./LmuAddressBookPage'),
  },
];
