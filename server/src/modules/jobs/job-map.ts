import { jobMapApi, type JobPin, type JobStatus } from '@precinct/shared-api/jobs';
import { sql } from 'kysely';
import { groupBy, type Route, route } from '../../platform';
import { jobList } from './job-list';
import { LOCATED } from './work/geo-fence';

type Count = Pick<JobPin, 'name' | 'contract_name' | 'latitude' | 'longitude' | 'total'> & {
  id: number | null;
  job_status: JobStatus;
};

const sumOf = (counts: Count[]): number => counts.reduce((sum, { total }) => sum + total, 0);

export const jobMapRoute: Route = route(jobMapApi.get, async (ctx, input) => {
  const { rows } = await sql<Count>`
    select located.*, contracts.name as contract_name, job_status, sum(total)::int as total
    from (select property_id, job_status, count(*) as total from ${await jobList.matching(ctx, input)} shown group by 1, 2) counted
    join properties on properties.id = property_id
    join contracts on contracts.id = properties.contract_id
    left join lateral ${LOCATED} located on true
    group by located.id, located.name, located.latitude, located.longitude, contracts.name, job_status
    order by located.name, located.id
  `.execute(ctx.db);
  const pins = groupBy(rows, ({ id }) => id).flatMap((counts) => {
    const { id, name, contract_name, latitude, longitude } = counts[0];
    const by_status = Object.fromEntries(counts.map(({ job_status, total }) => [job_status, total]));
    return id === null
      ? []
      : { property_id: id, name, contract_name, latitude, longitude, total: sumOf(counts), by_status };
  });
  return { pins, unplaced: sumOf(rows.filter(({ id }) => id === null)), tiles: ctx.services.config.mapTiles };
});
