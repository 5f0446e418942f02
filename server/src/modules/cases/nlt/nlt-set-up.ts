import type { Module } from '../../../platform';
import { coveredSiteRoutes } from './covered-sites';
import { escalationMappingRoutes } from './escalation-mappings';
import { siteImportRoutes } from './import-sites';
import { nltPropertyRoutes } from './nlt-properties';
import { nltTeamRoutes } from './teams';

export const nltSetUp = {
  routes: [
    nltTeamRoutes,
    escalationMappingRoutes,
    coveredSiteRoutes,
    siteImportRoutes,
    nltPropertyRoutes,
  ].flat(),
  constraints: {
    nlt_contacts_email: { field: 'email', message: 'The address book has that address already' },
    mailing_lists_name: { field: 'name', message: 'There is a mailing list of that name already' },
    escalation_mappings_once: {
      field: 'service_category_id',
      message: 'There is a mapping for such cases already',
    },
  },
} satisfies Module;
