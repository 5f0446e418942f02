import { menuGroups, type PageDefinition } from '@precinct/shared-api/federation';
import { contractPage } from '../tab-page';

const READ = 'equipment:read';

export const equipmentPages: PageDefinition[] = [
  contractPage('equipment', 'Equipment', READ, () => import('./EquipmentListPage')),
  contractPage('equipment/add', 'New asset', 'equipment:create', () => import('./NewAssetPage')),
  contractPage('equipment/history', 'Equipment history', READ, () => import('./EquipmentHistoryPage')),
  contractPage(
    'equipment/equipment-structure',
    'Equipment structure',
    READ,
    () => import('./structure/StructurePage'),
  ),
  contractPage('equipment/:equipmentId', 'Asset', READ, () => import('./AssetPage')),
  contractPage('equipment/:equipmentId/replaced', 'Replacement', READ, () => import('./ReplacementPage')),
  {
    paths: ['/v2/equipment-structure'],
    title: 'Equipment structure',
    access: 'master_equipment_structure:read',
    menu: { group: menuGroups.masters, order: 40, icon: 'equipment' },
    load: () => import('./structure/MasterStructurePage'),
  },
  {
    paths: ['/v2/brands'],
    title: 'Brands',
    access: 'master_brands:read',
    menu: { group: menuGroups.masters, order: 45, icon: 'tag' },
    load: () => import('./structure/BrandsPage'),
  },
];
