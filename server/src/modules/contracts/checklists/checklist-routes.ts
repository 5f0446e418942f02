import { checklistGroupsApi, checklistTemplatesApi } from '@precinct/shared-api/contracts';
import { sql } from 'kysely';
import { type Route, route, staffLookup } from '../../../platform';
import { cloneMasterChecklists } from './copy-checklists';
import { checklistEntries, checklistGroups } from './groups-and-entries';
import { checklistImport } from './import-checklists';
import { checklistTemplates } from './templates';

export const checklistRoutes: Route[] = [
  ...checklistTemplates.routes,
  ...checklistGroups.routes,
  ...checklistEntries.routes,
  ...checklistImport.routes,
  route(checklistGroupsApi.deleteOne, checklistGroups.deleteOne),
  route(checklistTemplatesApi.cloneMaster, cloneMasterChecklists),
  staffLookup(checklistTemplatesApi.search, (db) =>
    db
      .selectFrom('checklist_templates')
      .select([
        'id',
        'name',
        sql<string | null>`left(description, 80)`.as('detail'),
        'contract_id',
        'active',
      ]),
  ),
];
