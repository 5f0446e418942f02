import type { RemoteDefinition } from '@precinct/shared-api/federation';
import { accountPages } from './account/pages';
import { liftRepairPages } from './lift-repairs/pages';
import { submissionPages } from './submissions/pages';

const group = { title: '', order: 0 };

export default {
  title: 'The supplier portal',
  pages: [
    {
      paths: ['/supplier-portal/dashboard'],
      title: 'Dashboard',
      access: 'signed-in',
      menu: { group, order: 0, icon: 'dashboard' },
      load: () => import('./dashboard/SupplierDashboardPage'),
    },
    {
      paths: ['/supplier-portal/orders'],
      title: 'Orders',
      access: 'order:read',
      menu: { group, order: 10, icon: 'order' },
      load: () => import('./orders/SupplierOrdersPage'),
    },
    {
      paths: ['/supplier-portal/orders/:id'],
      title: 'Order',
      access: 'order:read',
      parent: '/supplier-portal/orders',
      load: () => import('./orders/SupplierOrderPage'),
    },
    {
      paths: ['/supplier-portal/jobs', '/supplier-portal/jobs/completed', '/supplier-portal/jobs/all'],
      title: 'Jobs',
      access: 'job_list:read',
      menu: { group, order: 20, icon: 'job' },
      load: () => import('./jobs/SupplierJobsPage'),
    },
    {
      paths: ['/supplier-portal/jobs/:id'],
      title: 'Job',
      access: 'job_list:read',
      parent: '/supplier-portal/jobs',
      load: () => import('./jobs/SupplierJobPage'),
    },
    {
      paths: ['/supplier-portal/safety-inspections'],
      title: 'Safety inspections',
      access: 'safety_inspection:read',
      menu: { group, order: 25, icon: 'safety' },
      load: () => import('./safety/SupplierInspectionsPage'),
    },
    {
      paths: ['/supplier-portal/safety-inspections/:id'],
      title: 'Safety inspection',
      access: 'safety_inspection:read',
      parent: '/supplier-portal/safety-inspections',
      load: () => import('./safety/SupplierInspectionPage'),
    },
    ...liftRepairPages,
    ...submissionPages,
    ...accountPages,
  ],
} satisfies RemoteDefinition;
