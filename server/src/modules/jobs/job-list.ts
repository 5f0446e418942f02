import type { Action, BulkResult, Permission } from '@precinct/shared-api';
import {
  doneJobStatuses,
  type JobRow,
  jobsApi,
  type JobSelection,
  type JobStatus,
  openJobStatuses,
} from '@precinct/shared-api/jobs';
import { type Expression, sql } from 'kysely';
import {
  type Actor,
  allOf,
  atProperty,
  type Condition,
  type Context,
  type Db,
  defineList,
  given,
  inBranch,
  isStaff,
  type ListBase,
  type Place,
  scope,
  STAFF_ONLY,
  whyNoneAllowed,
} from '../../platform';
import { LOCATION } from '../contracts';
import { LOCATED } from './work/geo-fence';

export function jobsWhere(actor: Actor, permission: Permission): Condition {
  return scope(actor, permission, {
    contract: 'jobs.contract_id',
    subtree: atProperty('jobs.property_id'),
    supplier: 'jobs.supplier_id',
  });
}

export function jobScope(actor: Actor): Condition {
  const all = jobsWhere(actor, 'job_list:read');
  const grants = actor.grants.filter(
    ({ permissions }) =>
      permissions.includes('joblist_soft_fm:read') && !permissions.includes('job_list:read'),
  );
  // An `or` keeps the planner from starting at a subtree's places, so it is left out where it adds nothing.
  if (grants.length === 0) return all;
  return sql<boolean>`(${all} or (jobs.equipment_id is null and ${jobsWhere({ ...actor, grants }, 'joblist_soft_fm:read')}))`;
}

/** Written out, so that the planner can choose an index by them. */
export const statusIn = (statuses: readonly JobStatus[], column = 'jobs.job_status'): Condition =>
  sql<boolean>`${sql.ref(column)} in (${sql.join(statuses.map((status) => sql.lit(status)))})`;

export const ON_LIFTS: Condition = sql<boolean>`(jobs.equipment_id is not null and jobs.contract_id in (select id from contracts where kind = 'Lift'))`;

const VIEWS: Record<NonNullable<JobSelection['view']>, Condition> = {
  due: statusIn(openJobStatuses),
  completed: statusIn(doneJobStatuses),
  expired: statusIn(['Expired']),
  'soft-fm': sql<boolean>`jobs.equipment_id is null`,
  lifts: ON_LIFTS,
};

/** Every join is a left join on a key, so that a page or a count makes only those that its filter and sort need. */
function jobRows(db: Db, ...conditions: Condition[]): Expression<JobRow> {
  return db
    .selectFrom('jobs')
    .leftJoin('contracts', 'contracts.id', 'jobs.contract_id')
    .leftJoin('properties', 'properties.id', 'jobs.property_id')
    .leftJoin('equipment', 'equipment.id', 'jobs.equipment_id')
    .leftJoin('programmes', 'programmes.id', 'jobs.maintenance_id')
    .leftJoin('organizations', 'organizations.id', 'jobs.supplier_id')
    .leftJoin('teams', 'teams.id', 'jobs.team_in_charge_id')
    .leftJoin('users', 'users.id', 'jobs.staff_in_charge_id')
    .leftJoin('orders', 'orders.id', 'jobs.order_id')
    .selectAll('jobs')
    .select([
      ...LOCATION,
      'properties.postal_code',
      'contracts.time_zone',
      'equipment.equipment_tag',
      'orders.order_number',
    ])
    .select(['programmes.name as maint_description', 'organizations.name as supplier'])
    .select(['teams.name as team_in_charge_name', 'users.name as staff_in_charge_name'])
    .where((where) => where.and(conditions))
    .$castTo<JobRow>();
}

function atOrBeneath(propertyId: number, isOwnPin = false): Condition {
  const isDrawnThere = isOwnPin ? sql`(select id from ${LOCATED} located) = ${propertyId}` : sql`true`;
  return sql<boolean>`jobs.property_id in (select id from properties where ${inBranch('lft', propertyId)} and ${isDrawnThere})`;
}

type JobParams = Pick<JobSelection, 'view' | 'within' | 'own_pin' | 'project_id'> & { contract_id?: number };

const base: ListBase<JobParams> = {
  table: 'jobs',
  where: ({ actor }, { view, within, own_pin, project_id, contract_id }) =>
    allOf(
      jobScope(actor),
      view && VIEWS[view],
      within === undefined ? undefined : atOrBeneath(within, own_pin),
      given('jobs.project_id', project_id),
      given('jobs.contract_id', contract_id),
    ),
  tally: {
    table: 'job_tallies',
    columns: ['contract_id', 'job_status', 'supplier_id', 'origin', 'is_late'],
    answers: (_ctx, { within, project_id }) => within === undefined && project_id === undefined,
  },
};

const listedJobs = (ctx: Context, params: JobParams): Expression<JobRow> =>
  jobRows(ctx.db, base.where(ctx, params));

export const jobList = defineList(jobsApi.list, listedJobs, { base });

/** Staff plan an ordered job on its order. Its supplier selects it in the list, like any other. */
const supplierJobList = defineList({ ...jobsApi.list, whyNotSelectable: undefined }, listedJobs, { base });

export const orderJobList = defineList(jobsApi.ofOrder, ({ db, actor }, { order_id }) =>
  jobRows(db, jobScope(actor), given('jobs.order_id', order_id)),
);

export type JobPlace = Place & { equipment_id: number | null };

export function whyNotOnJob(actor: Actor, action: Action, job: JobPlace): string | undefined {
  return whyNoneAllowed(
    actor,
    job.equipment_id === null ? [`job_list:${action}`, `joblist_soft_fm:${action}`] : [`job_list:${action}`],
    job,
  );
}

/** Planning is the estate's, and a supplier only does the work. */
export function whyNotPlanned(actor: Actor, action: Action, job: JobPlace): string | undefined {
  return isStaff(actor) ? whyNotOnJob(actor, action, job) : STAFF_ONLY;
}

const SELECTED = [
  'id',
  'contract_id',
  'property_id',
  'lft',
  'equipment_id',
  'supplier_id',
  'order_id',
  'job_status',
] as const;
export type SelectedJob = Pick<JobRow, (typeof SELECTED)[number]>;

export interface JobAction {
  whyNot: (job: SelectedJob) => string | undefined;
  run: (jobs: SelectedJob[]) => Promise<BulkResult>;
}

/** Runs an action on a selection of the job list, or of an order's jobs. */
export function onJobs(
  ctx: Context,
  { order_id, ...selection }: JobSelection,
  action: JobAction,
): Promise<BulkResult> {
  const narrowed = { ...action, columns: SELECTED };
  return order_id === undefined
    ? (ctx.actor.isSupplier ? supplierJobList : jobList).bulk(ctx, selection, narrowed)
    : orderJobList.bulk(ctx, { ...selection, order_id }, narrowed);
}

export const idsOf = (rows: readonly { id: number }[]): number[] => rows.map(({ id }) => id);

/** The outcome of an action that did these of the jobs. */
export function outcome(jobs: readonly { id: number }[], doneIds: number[], reason: string): BulkResult {
  const done = new Set(doneIds);
  return { total: done.size, skipped: jobs.flatMap(({ id }) => (done.has(id) ? [] : { id, reason })) };
}
