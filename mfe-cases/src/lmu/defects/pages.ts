import type { PageDefinition, PartDefinition } from '@precinct/shared-api/federation';
import { lmuMenu } from '../lmu-menu';

const DEFECTS = '/v2/defect-report';
const access = 'lmu_defect_report:read';

export const defectPages: PageDefinition[] = [
  {
    paths: [DEFECTS],
    title: 'Defect reports',
    access,
    menu: lmuMenu(12, 'warning'),
    load: () => import('./DefectListPage'),
  },
  {
    paths: [`${DEFECTS}/:id`],
    title: 'Defect report',
    access,
    parent: DEFECTS,
    load: () => import('./DefectPage'),
  },
];

export const defectParts: PartDefinition[] = [
  { slot: 'lmu.defects', id: 'lmu-defects', order: 10, access, load: () => import('./DefectList') },
  { slot: 'lmu.defect', id: 'lmu-defect', order: 10, access, load: () => import('./DefectPart') },
];
