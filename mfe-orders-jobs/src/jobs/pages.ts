import { menuGroups, type PageDefinition, type PartDefinition } from '@precinct/shared-api/federation';
import { ALL_JOBS, JOB_SOURCES, JOBS, SOFT_FM_JOBS } from './job-address';

const DUE_JOBS = `${JOBS}/due`;

export const jobPages: PageDefinition[] = [
  {
    paths: [DUE_JOBS, `${JOBS}/completed`, `${JOBS}/expired`, ALL_JOBS],
    title: 'Jobs',
    access: 'job_list:read',
    menu: { group: menuGroups.maintenance, order: 10, icon: 'job' },
    load: () => import('./list/JobListPage'),
  },
  {
    paths: [`${JOBS}/:id`],
    title: 'Job',
    access: 'job_list:read',
    parent: DUE_JOBS,
    load: () => import('./page/JobPage'),
  },
  {
    paths: [`${JOB_SOURCES}/:id`],
    title: 'Job',
    access: 'job_list:read',
    parent: DUE_JOBS,
    load: () => import('./page/JobSourcePage'),
  },
  {
    paths: [SOFT_FM_JOBS],
    title: 'Soft FM jobs',
    access: 'joblist_soft_fm:read',
    menu: { group: menuGroups.maintenance, order: 12, icon: 'building' },
    load: () => import('./list/SoftFmJobsPage'),
  },
  // Someone who looks after places only may not hold `job_list`.
  {
    paths: [`${SOFT_FM_JOBS}/:id`],
    title: 'Job',
    access: 'joblist_soft_fm:read',
    parent: SOFT_FM_JOBS,
    load: () => import('./page/JobPage'),
  },
];

const access = 'job_list:read';

export const jobParts: PartDefinition[] = [
  { slot: 'dashboard.card', id: 'jobs', order: 24, access, load: () => import('./JobsCard') },
  { slot: 'order.related', id: 'order-jobs', order: 5, access, load: () => import('./list/OrderJobs') },
  {
    slot: 'equipment.related',
    id: 'equipment-jobs',
    order: 5,
    access,
    load: () => import('./EquipmentJobs'),
  },
  { slot: 'job.page', id: 'job-page', order: 10, access, load: () => import('./page/JobPart') },
];

export const jobRedirects: Record<string, string> = { [JOBS]: DUE_JOBS };
