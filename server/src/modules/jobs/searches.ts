import { type Actor, defineSearch, holds, type Search } from '../../platform';
import { issueList } from './issues/issue-list';
import { jobList } from './job-list';
import { projects } from './planning/projects';

function jobPage(actor: Actor): string | undefined {
  if (holds(actor, 'job_list:read')) return '/v2/job-list/{id}';
  return holds(actor, 'joblist_soft_fm:read') ? '/v2/job-list-soft-fm/{id}' : undefined;
}

export const jobSearches: Search[] = [
  defineSearch(jobList, {
    title: 'job_number',
    detail: ['maint_description', 'equipment_tag', 'property_name'],
    series: ['JOB'],
    page: jobPage,
    supplierPage: '/supplier-portal/jobs/{id}',
  }),
  defineSearch(issueList, {
    title: 'issue_number',
    detail: ['description'],
    series: ['ISS'],
    page: '/v2/issue-register/{id}',
  }),
  defineSearch(projects.list, {
    title: 'name',
    detail: ['code', 'contract_name'],
    text: ['name', 'code'],
    page: '/v2/project-listing/{id}',
  }),
];
