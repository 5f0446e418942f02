import type { BulkResult, ParsedInputOf } from '@precinct/shared-api';
import {
  type Assignees,
  type jobActionsApi,
  openJobStatuses,
  type RaisedOrder,
  unstartedJobStatuses,
} from '@precinct/shared-api/jobs';
import { type SelectQueryBuilder, sql } from 'kysely';
import {
  type Context,
  type Db,
  logActivities,
  refuse,
  type Tables,
  updateAll,
  withIds,
} from '../../../platform';
import { coversLocation, requireSupplier, supplierCovers } from '../../contracts';
import { idsOf, onJobs, outcome, type SelectedJob, statusIn, whyNotPlanned } from '../job-list';
import { jobNotices } from '../job-notices';
import { isAssigned, statusByDate } from './add-jobs';
import { todayOfJob, unstartedStatus } from './job-conditions';
import { orderJobs } from './preventive-orders';
import { assigneesOf } from './programme';
import { withinDutiesOf } from './within-duties';

const ASSIGNABLE = [...openJobStatuses, 'Expired'] as const;

/** The contract's own staff, and the supplier's. */
export function peopleFor(
  db: Db,
  contractId: number,
  supplierId: number | null,
): SelectQueryBuilder<Tables, 'users', { id: number; name: string }> {
  return db
    .selectFrom('users')
    .select(['id', 'name'])
    .where('active', '=', true)
    .where(sql<boolean>`(kind not in ('supplier', 'tenant') or organization_id = ${supplierId ?? 0})`)
    .where(sql<boolean>`id in (select user_id from user_duties where contract_id = ${contractId})`);
}

/** Checks that they can work on the contract, and answers their names. */
export async function checkAssignees(
  ctx: Context,
  contractId: number,
  { supplier_id, team_in_charge_id, staff_in_charge_id }: Assignees,
): Promise<string[]> {
  const names: string[] = [];
  if (supplier_id) {
    const { name, isActive } = await requireSupplier(ctx, contractId, supplier_id);
    names.push(isActive ? name : refuse(`${name} no longer takes work on this contract`, 'supplier_id'));
  }
  if (team_in_charge_id) {
    const team = await ctx.db
      .selectFrom('teams')
      .select('name')
      .where('id', '=', team_in_charge_id)
      .where('contract_id', '=', contractId)
      .where(sql<boolean>`coalesce(supplier_id = ${supplier_id ?? 0}, true)`)
      .executeTakeFirst();
    names.push(
      team?.name ??
        refuse("Choose one of the contract's own teams, or one of the supplier's", 'team_in_charge_id'),
    );
  }
  if (staff_in_charge_id) {
    const person = await peopleFor(ctx.db, contractId, supplier_id)
      .where('id', '=', staff_in_charge_id)
      .executeTakeFirst();
    names.push(
      person?.name ??
        refuse("Choose someone of the contract's own staff, or of the supplier's", 'staff_in_charge_id'),
    );
  }
  return names;
}

export function oneContractOf(jobs: { contract_id: number }[], why = 'its own suppliers and staff'): number {
  const [contractId, other] = new Set(jobs.map(({ contract_id }) => contract_id));
  return contractId && !other ? contractId : refuse(`Select jobs of one contract, because each has ${why}`);
}

/** Those of the places that the supplier's contract does not cover. */
export async function uncoveredPlaces(
  { db }: Context,
  contractId: number,
  supplierId: number,
  propertyIds: number[],
): Promise<Map<number, string>> {
  const places = await db
    .selectFrom('properties')
    .select(['id', 'name'])
    .where(withIds([...new Set(propertyIds)]))
    .where(sql<boolean>`not ${supplierCovers(contractId, supplierId, coversLocation(sql`properties.lft`))}`)
    .execute();
  return new Map(places.map(({ id, name }) => [id, name]));
}

export async function assignJobs(
  ctx: Context,
  { runsheet_ids, generate_order, ...input }: ParsedInputOf<typeof jobActionsApi.assign>,
): Promise<BulkResult & { orders: RaisedOrder[] }> {
  const assignees = assigneesOf(input);
  const { supplier_id } = assignees;
  if (generate_order && !supplier_id) refuse('An order needs a supplier', 'supplier_id');
  const orders: RaisedOrder[] = [];

  function whyNot(job: SelectedJob): string | undefined {
    if (!(ASSIGNABLE as readonly string[]).includes(job.job_status)) return `It is ${job.job_status}`;
    if (job.order_id && job.supplier_id !== supplier_id) return "It is on its supplier's order";
    return whyNotPlanned(ctx.actor, 'update', job);
  }

  async function run(jobs: SelectedJob[]): Promise<BulkResult> {
    const contractId = oneContractOf(jobs);
    const names = await checkAssignees(ctx, contractId, assignees);
    return withinDutiesOf(ctx, assignees.staff_in_charge_id, jobs, (reached) =>
      assign(reached, contractId, names),
    );
  }

  async function assign(jobs: SelectedJob[], contractId: number, names: string[]): Promise<BulkResult> {
    const uncovered = supplier_id
      ? await uncoveredPlaces(
          ctx,
          contractId,
          supplier_id,
          jobs.map(({ property_id }) => property_id),
        )
      : new Map();
    const covered = idsOf(jobs.filter(({ property_id }) => !uncovered.has(property_id)));
    const isFree = sql<boolean>`${withIds(covered)} and ${statusIn(ASSIGNABLE)} and (order_id is null or supplier_id = ${supplier_id ?? 0})`;
    const byDate = statusByDate(sql.lit(isAssigned(assignees)), sql`due_from`, todayOfJob(ctx));
    const ids = await updateAll(ctx, 'jobs', isFree, {
      ...assignees,
      job_status: sql`case when ${statusIn(unstartedJobStatuses)} then ${byDate} else job_status end`,
    });
    const action = names.length > 0 ? `Assigned to ${names.join(', ')}` : 'Unassigned';
    await logActivities(
      ctx,
      'jobs',
      ids.map((id) => ({ id, action })),
    );
    if (names.length > 0) await jobNotices.send(ctx, 'job_assigned', ids);
    if (generate_order) orders.push(...(await orderJobs(ctx, ids)));
    return outcome(jobs, ids, "No Active contract of the supplier covers the job's place");
  }

  return { ...(await onJobs(ctx, { ...input, ids: input.ids ?? runsheet_ids }, { whyNot, run })), orders };
}

/** For someone who has left a contract. */
export async function releaseFromJobs(ctx: Context, contractId: number, userId: number): Promise<void> {
  const theirs = sql<boolean>`contract_id = ${contractId} and staff_in_charge_id = ${userId} and ${statusIn(openJobStatuses)}`;
  const ids = await updateAll(ctx, 'jobs', theirs, { staff_in_charge_id: null });
  const isLeft = sql<boolean>`${withIds(ids)} and ${statusIn(unstartedJobStatuses)} and supplier_id is null and team_in_charge_id is null`;
  await updateAll(ctx, 'jobs', isLeft, { job_status: unstartedStatus(ctx) });
}
