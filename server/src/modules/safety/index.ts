import { defineSearch, type Module } from '../../platform';
import { dashboardRoutes } from './dashboards';
import { findingRoutes } from './findings';
import { inspectionAttachments, inspectionRoutes } from './inspection-routes';
import { inspectionList } from './inspections';

export const safetyModule: Module = {
  routes: [inspectionRoutes, findingRoutes, dashboardRoutes].flat(),
  attachmentOwners: [inspectionAttachments],
  searches: [
    defineSearch(inspectionList, {
      title: 'job_number',
      detail: ['project_name', 'property_name'],
      series: ['SI'],
      page: '/v2/safety-inspection-checklist/{id}',
      supplierPage: '/supplier-portal/safety-inspections/{id}',
    }),
  ],
};
