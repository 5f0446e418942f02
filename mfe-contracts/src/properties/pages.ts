import { menuGroups, type PageDefinition } from '@precinct/shared-api/federation';
import { contractPage } from '../tab-page';

const READ = 'properties:read';

export const propertyPages: PageDefinition[] = [
  contractPage('properties', 'Properties', READ, () => import('./PropertiesPage')),
  contractPage('properties/:propertyId', 'Property', READ, () => import('./PropertyPage')),
  contractPage('property-versions', 'Property versions', READ, () => import('./PropertyVersionsPage')),
  contractPage('department-codes', 'Department codes', READ, () => import('./DepartmentCodesPage')),
  contractPage('room-inventory', 'Room inventory', READ, () => import('./RoomInventoryPage')),
  contractPage('inventory-sets', 'Inventory sets', READ, () => import('./InventorySetsPage')),
  {
    paths: ['/v2/contact-site'],
    title: 'Site contacts',
    access: 'contact_site:read',
    menu: { group: menuGroups.contracts, order: 30, icon: 'contact' },
    load: () => import('./SiteContactsPage'),
  },
];
