import type { Module } from '../../platform';
import { liftRoutes } from './lift-routes';
import { partImport } from './parts/import-parts';
import { partLocationRoutes } from './parts/part-locations';
import { replacedPartRoutes } from './parts/replaced-parts';
import { replacementAttachments, replacementRoutes } from './parts/replacement-routes';

export { recordFittedParts, warrantiesOf } from './parts/fitted-parts';

export const liftsModule: Module = {
  routes: [liftRoutes, replacementRoutes, replacedPartRoutes, partLocationRoutes, partImport.routes].flat(),
  attachmentOwners: [replacementAttachments],
  constraints: {
    part_locations_name_key: { field: 'name', message: 'This part location already exists' },
    replaced_parts_part_key: {
      field: 'sor_item_id',
      message: 'This part is listed at that location already',
    },
  },
};
