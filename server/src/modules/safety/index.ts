import type { Module } from '../../platform';
import { dashboardRoutes } from './dashboards';
import { findingRoutes } from './findings';
import { inspectionAttachments, inspectionRoutes } from './inspection-routes';

export const safetyModule: Module = {
  routes: [inspectionRoutes, findingRoutes, dashboardRoutes].flat(),
  attachmentOwners: [inspectionAttachments],
};
