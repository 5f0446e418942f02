import { menuGroups, type PageDefinition, type PartDefinition } from '@precinct/shared-api/federation';
import { PART_LOCATIONS, REPLACED_PARTS, REPLACEMENTS } from './part-address';

const access = 'parts_replacement:read';

export const replacementPages: PageDefinition[] = [
  {
    paths: [REPLACEMENTS, REPLACED_PARTS, PART_LOCATIONS],
    title: 'Part replacements',
    access,
    menu: { group: menuGroups.maintenance, order: 44, icon: 'part' },
    load: () => import('./ReplacementsPage'),
  },
  {
    paths: [
      `${REPLACEMENTS}/:id`,
      '/v2/contract-client/:contractId/equipment/:equipmentId/part-replacement/:id',
    ],
    title: 'Part replacement',
    access,
    parent: REPLACEMENTS,
    load: () => import('./ReplacementPage'),
  },
];

export const replacementParts: PartDefinition[] = [
  {
    slot: 'equipment.related',
    id: 'equipment-parts',
    order: 30,
    access,
    load: () => import('./EquipmentParts'),
  },
];
