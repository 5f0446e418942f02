import { defineSearch, type Module, rowInList } from '../../platform';
import { certificateAttachments, certificateList, certificateRoutes } from './compliance/certificates';
import { complianceRoutes } from './compliance/compliance-list';
import { liftRuleRoutes } from './compliance/lift-rules';
import { warnOfLastLifts } from './compliance/warn-of-last-lifts';
import { warnOfReschedules } from './compliance/warn-of-reschedules';
import { liftRoutes } from './lift-routes';
import { partImport } from './parts/import-parts';
import { replacementList } from './parts/part-lists';
import { partLocationRoutes } from './parts/part-locations';
import { replacedPartRoutes } from './parts/replaced-parts';
import { replacementAttachments, replacementRoutes } from './parts/replacement-routes';

export { recordFittedParts, warrantiesOf } from './parts/fitted-parts';

export const liftsModule: Module = {
  routes: [
    liftRoutes,
    replacementRoutes,
    replacedPartRoutes,
    partLocationRoutes,
    partImport.routes,
    complianceRoutes,
    liftRuleRoutes,
    certificateRoutes,
  ].flat(),
  subscriptions: [warnOfReschedules, warnOfLastLifts],
  attachmentOwners: [replacementAttachments, certificateAttachments],
  constraints: {
    lift_certificates_key: {
      field: 'issued_on',
      message: 'This lift has such a certificate of that date already',
    },
    part_locations_name_key: { field: 'name', message: 'This part location already exists' },
    replaced_parts_part_key: {
      field: 'sor_item_id',
      message: 'This part is listed at that location already',
    },
  },
  searches: [
    defineSearch(replacementList, {
      title: 'replacement_number',
      detail: ['equipment_tag', 'supplier_name'],
      series: ['PR'],
      page: '/v2/parts-replacement/{id}',
    }),
    defineSearch(certificateList, {
      title: 'reference',
      detail: ['equipment_tag', 'kind'],
      text: ['reference'],
      page: rowInList('/v2/lift-compliance/certificates'),
    }),
  ],
};
