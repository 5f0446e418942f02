import { menuGroups, type PageDefinition } from '@precinct/shared-api/federation';
import { contractPage } from '../tab-page';
import { MASTER_CHECKLISTS } from './checklist-list-address';

const READ = 'checklist_template:read';
const masterPaths = (rest: string): [string, string] => [
  `${MASTER_CHECKLISTS}${rest}`,
  `/settings/master-checklist-template${rest}`,
];

export const checklistPages: PageDefinition[] = [
  contractPage('checkList-template', 'Checklists', READ, () => import('./ContractChecklistsPage')),
  contractPage(
    'checkList-template/add',
    'New checklist',
    'checklist_template:create',
    () => import('./NewChecklistPage'),
  ),
  contractPage('checkList-template/:checklistId', 'Checklist', READ, () => import('./ChecklistPage')),
  {
    paths: masterPaths(''),
    title: 'Checklist templates',
    access: 'checklist_template_master:read',
    menu: { group: menuGroups.masters, order: 20, icon: 'checklist' },
    load: () => import('./MasterChecklistsPage'),
  },
  {
    paths: masterPaths('/add'),
    title: 'New master checklist',
    access: 'checklist_template_master:create',
    parent: MASTER_CHECKLISTS,
    load: () => import('./NewMasterChecklistPage'),
  },
  {
    paths: masterPaths('/:checklistId'),
    title: 'Master checklist',
    access: 'checklist_template_master:read',
    parent: MASTER_CHECKLISTS,
    load: () => import('./ChecklistPage'),
  },
];
