import { anyOf, equals, formatCount, formatDate } from '@precinct/shared-api';
import { sql } from 'kysely';
import { type Group, groupBy, withIds } from '../../platform';
import { defineNotices } from '../notifications';

const NAMED = 10;

/** The lowest location that holds them all. */
function sharedPlace(jobs: { lft: string }[]): number | null {
  const [first = [], ...others] = jobs.map(({ lft }) => lft.split('.').filter(Boolean).map(Number));
  return first.findLast((id, depth) => others.every((ids) => ids[depth] === id)) ?? null;
}

const LISTED = 20;

/** The list of just these jobs or, where their numbers would make too long an address, of all that are like them. */
function listOf(jobs: Group<{ job_number: string; job_status: string; supplier_id: number | null }>): string {
  const [{ job_status, supplier_id }] = jobs;
  const filter =
    jobs.length <= LISTED
      ? { job_number: anyOf(jobs.map(({ job_number }) => job_number)) }
      : { job_status: anyOf([job_status]), ...(supplier_id && { supplier_id: equals(supplier_id) }) };
  return `/all?${new URLSearchParams({ filter: JSON.stringify(filter) })}`;
}

/** Jobs that change together and concern the same people share one notification. */
export const jobNotices = defineNotices('job', async ({ db }, ids) => {
  const jobs = await db
    .selectFrom('jobs')
    .innerJoin('properties', 'properties.id', 'jobs.property_id')
    .leftJoin('organizations as supplier', 'supplier.id', 'jobs.supplier_id')
    .select(['jobs.id', 'jobs.contract_id', 'lft', 'supplier_id', 'staff_in_charge_id', 'team_in_charge_id'])
    .select(['job_number', 'job_status', 'planned_date', 'supplier.name as supplier'])
    .select(
      sql<number[]>`array(select user_id from team_members where team_id = jobs.team_in_charge_id)`.as(
        'team',
      ),
    )
    .where(withIds(ids, 'jobs.id'))
    .orderBy('planned_date')
    .orderBy('jobs.id')
    .execute();
  const groups = groupBy(jobs, (job) => [
    job.contract_id,
    job.supplier_id,
    job.staff_in_charge_id,
    job.team_in_charge_id,
    job.job_status,
  ]);
  return groups.map((group) => {
    const [{ id, contract_id, supplier_id, supplier, staff_in_charge_id, team, job_status, planned_date }] =
      group;
    const ownPage = group.length === 1 ? `/${id}` : listOf(group);
    const numbers = group
      .slice(0, NAMED)
      .map(({ job_number }) => job_number)
      .join(', ');
    return {
      ids: group.map((job) => job.id),
      contract_id,
      supplier_id,
      state: job_status,
      property_id: sharedPlace(group),
      page: `/v2/job-list${ownPage}`,
      supplierPage: `/supplier-portal/jobs${ownPage}`,
      values: {
        jobs: formatCount(group.length, ['job', 'jobs']),
        job_numbers: group.length > NAMED ? `${numbers} and ${group.length - NAMED} more` : numbers,
        planned_date: formatDate(planned_date),
        supplier,
      },
      users: { 'Person in charge': staff_in_charge_id ? [staff_in_charge_id] : team },
    };
  });
});
