import type { JobRow } from '@precinct/shared-api/jobs';
import { type RawBuilder, sql } from 'kysely';
import { type Actor, type Context, defineSearch, holds, type Search } from '../../platform';
import { issueList } from './issues/issue-list';
import { jobList, statusIn } from './job-list';
import { projects } from './planning/projects';

function jobPage(actor: Actor): string | undefined {
  if (holds(actor, 'job_list:read')) return '/v2/job-list/{id}';
  return holds(actor, 'joblist_soft_fm:read') ? '/v2/job-list-soft-fm/{id}' : undefined;
}

const openJobRows = (ctx: Context): RawBuilder<JobRow> =>
  sql<JobRow>`(select * from ${jobList.rows(ctx, {})} as jobs where ${statusIn(['Due', 'Started', 'End'])})`;

export const jobSearches: Search[] = [
  defineSearch(jobList, {
    title: 'job_number',
    detail: ['maint_description', 'equipment_tag', 'property_name'],
    series: ['JOB'],
    page: jobPage,
    supplierPage: '/supplier-portal/jobs/{id}',
  }),
  // A supplier may open no asset or place, so a tag or a postal code finds the work that waits there.
  defineSearch(
    { endpoint: jobList.endpoint, rows: openJobRows },
    {
      kind: 'Open job',
      title: 'job_number',
      detail: ['equipment_tag', 'maint_description', 'property_name'],
      text: ['equipment_tag', 'property_name', 'postal_code'],
      page: () => undefined,
      supplierPage: '/supplier-portal/jobs/{id}',
    },
  ),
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
