import type { Option, ParsedInputOf } from '@precinct/shared-api';
import { type DroneFacility, type DroneInspection, droneInspectionsApi } from '@precinct/shared-api/drones';
import { type RawBuilder, sql } from 'kysely';
import { z } from 'zod';
import {
  authorize,
  type Context,
  defineList,
  given,
  instantOf,
  inTransaction,
  lockRecord,
  logActivity,
  lookUp,
  refuse,
  type Route,
  route,
  updateRecord,
  whyNotAllowed,
} from '../../platform';
import { jobScope } from '../jobs';
import { facilityList, facilityScope, placeOf } from './facilities';
import { connectGaruda } from './garuda-client';
import { garudaId, storeInspections } from './mirror';

export const inspectionList = defineList(droneInspectionsApi.list, ({ db, actor }, params) =>
  db
    .selectFrom('drone_inspections as inspection')
    .innerJoin('drone_facilities as facility', 'facility.id', 'inspection.drone_facility_id')
    .leftJoin('contracts', 'contracts.id', 'facility.contract_id')
    .leftJoin('properties', 'properties.id', 'facility.property_id')
    .leftJoin('jobs', 'jobs.id', 'inspection.job_id')
    .selectAll('inspection')
    .select([
      'facility.name as facility_name',
      'facility.contract_id',
      'facility.property_id',
      'lft',
      'root_path',
      'time_zone',
      'job_number',
      'job_status',
    ])
    .where(facilityScope(actor, params.contract_id))
    .where(given('drone_facility_id', params.drone_facility_id))
    .where(given('job_id', params.job_id)),
);

interface LinkableJob extends Option {
  programme: string;
  planned_date: string;
  due_by: string;
  time_zone: string;
}

/** Those at the facility's property or beneath it. */
function linkableJobs({ actor }: Context, { lft }: DroneFacility): RawBuilder<LinkableJob> {
  return sql<LinkableJob>`(
    select jobs.id, job_number collate natural_order as name, concat(programmes.name, ' · ', to_char(planned_date, 'DD-Mon-YYYY'), ' · ', job_status) as detail,
      programmes.name as programme, planned_date, due_by, time_zone
    from jobs
    join programmes on programmes.id = maintenance_id
    join contracts on contracts.id = jobs.contract_id
    where jobs.property_id in (select id from properties where starts_with(lft, ${lft}))
      and job_status not in ('Cancelled', 'Inactive') and ${jobScope(actor)}
      and not exists (select from drone_inspections where job_id = jobs.id)
  )`;
}

async function makeInspection(
  ctx: Context,
  { facility_id }: DroneFacility,
  job: LinkableJob,
): Promise<{ id: number }> {
  const garuda = await connectGaruda(ctx);
  const name = `${job.name} ${job.programme}`;
  const [start, end] = [
    instantOf(job.planned_date, job.time_zone),
    instantOf(`${job.due_by}T23:59`, job.time_zone),
  ];
  const { inspection } = await garuda.ask(
    '/inspections',
    z.object({ inspection: z.object({ inspection_id: garudaId }) }),
    {
      name,
      company_id: garuda.companyId,
      facility_id,
      type: 'facade-visual',
      flight_ids: [],
      start_date: start.getTime(),
      end_date: end.getTime(),
    },
  );
  await storeInspections(ctx, [
    {
      ...inspection,
      facility_id,
      name,
      status: 'draft',
      start_date: start.toISOString(),
      end_date: end.toISOString(),
    },
  ]);
  return ctx.db
    .selectFrom('drone_inspections')
    .select('id')
    .where('inspection_id', '=', inspection.inspection_id)
    .executeTakeFirstOrThrow();
}

async function linkInspection(
  ctx: Context,
  { drone_facility_id, job_id, id }: ParsedInputOf<typeof droneInspectionsApi.link>,
): Promise<DroneInspection> {
  const facility = await facilityList.one(ctx, { id: drone_facility_id });
  if (!facility.property_id) refuse(`Link ${facility.name} to a property first`, 'drone_facility_id');
  authorize(ctx.actor, 'drone_inspection:create', placeOf(facility));
  const { rows } =
    await sql<LinkableJob>`select * from ${linkableJobs(ctx, facility)} as jobs where id = ${job_id}`.execute(
      ctx.db,
    );
  const job = rows[0] ?? refuse(`Choose a job at ${facility.root_path} that has no inspection yet`, 'job_id');
  const key = {
    id: (id
      ? await inspectionList.one(ctx, { id, drone_facility_id })
      : await makeInspection(ctx, facility, job)
    ).id,
  };
  return inTransaction(ctx, async (trx) => {
    const before = await lockRecord(trx, 'drone_inspections', key);
    if (before.job_id) refuse('This inspection is linked to a job already. Unlink it first');
    await updateRecord(trx, 'drone_inspections', key, { job_id });
    await logActivity(trx, 'jobs', job_id, { action: `Linked to the drone inspection ${before.name}` });
    return inspectionList.one(trx, key);
  });
}

export const inspectionRoutes: Route[] = [
  route(droneInspectionsApi.list, inspectionList.page),
  route(droneInspectionsApi.export, inspectionList.export),
  route(droneInspectionsApi.link, linkInspection, { ownTransactions: true }),
  route(droneInspectionsApi.unlink, (ctx, selection) =>
    inspectionList.bulk(ctx, selection, {
      whyNot: (row) => whyNotAllowed(ctx.actor, 'drone_inspection:delete', placeOf(row)),
      async run(rows) {
        for (const { id, job_id, name } of rows) {
          await updateRecord(ctx, 'drone_inspections', { id }, { job_id: null });
          await logActivity(ctx, 'jobs', job_id ?? 0, {
            action: `Unlinked from the drone inspection ${name}`,
          });
        }
        return { total: rows.length, skipped: [] };
      },
    }),
  ),
  route(droneInspectionsApi.jobs, async (ctx, input) =>
    lookUp(ctx, linkableJobs(ctx, await facilityList.one(ctx, { id: input.drone_facility_id })), input),
  ),
];
