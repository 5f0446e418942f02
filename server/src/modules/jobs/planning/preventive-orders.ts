import { type BulkResult, formatCount, formatDate, limits, sumMoney } from '@precinct/shared-api';
import { jobActionsApi, type RaisedOrder } from '@precinct/shared-api/jobs';
import { sql } from 'kysely';
import {
  type Context,
  type Group,
  groupBy,
  isStaff,
  refuse,
  type Route,
  route,
  STAFF_ONLY,
  todayAt,
  whyNotAllowed,
  withIds,
} from '../../../platform';
import { ratesOn } from '../../contracts';
import { addLines, orderList, raiseOrder, type WantedLine } from '../../orders';
import { idsOf, onJobs, type SelectedJob } from '../job-list';
import { linkJobs } from './job-orders';

interface OrderedJob {
  id: number;
  contract_id: number;
  supplier_id: number;
  supplier_name: string;
  sor_item_id: number;
  service_category_id: number | null;
  equipment_id: number | null;
  lft: string;
  job_number: string;
  programme: string;
  subject: string;
  planned_date: string;
}

const MAX_ORDERS = 200;

function whyNotOrdered({ actor }: Context, job: SelectedJob): string | undefined {
  if (job.order_id) return 'It is on an order already';
  if (['Cancelled', 'Inactive', 'Expired'].includes(job.job_status)) return `It is ${job.job_status}`;
  if (!job.supplier_id) return 'It has no supplier';
  return isStaff(actor) ? whyNotAllowed(actor, 'order:create', job) : STAFF_ONLY;
}

/** Those that have a supplier and a rate, held so that no other order takes them. */
function lockOrderable({ db }: Context, ids: number[]): Promise<OrderedJob[]> {
  return db
    .selectFrom('jobs')
    .innerJoin('job_rules', 'job_rules.id', 'jobs.job_rule_id')
    .innerJoin('programmes', 'programmes.id', 'jobs.maintenance_id')
    .innerJoin('properties', 'properties.id', 'jobs.property_id')
    .innerJoin('organizations', 'organizations.id', 'jobs.supplier_id')
    .leftJoin('equipment', 'equipment.id', 'jobs.equipment_id')
    .select([
      'jobs.id',
      'jobs.contract_id',
      'jobs.supplier_id',
      'jobs.equipment_id',
      'job_number',
      'planned_date',
      'lft',
    ])
    .select([
      'job_rules.sor_item_id',
      'job_rules.service_category_id',
      'programmes.name as programme',
      'organizations.name as supplier_name',
    ])
    .select(sql<string>`coalesce(equipment_tag, properties.name)`.as('subject'))
    .where(withIds(ids, 'jobs.id'))
    .where(sql<boolean>`order_id is null and job_rules.sor_item_id is not null and origin <> 'Import'`)
    .orderBy('planned_date')
    .orderBy('jobs.id')
    .forNoKeyUpdate('jobs')
    .$castTo<OrderedJob>()
    .execute();
}

function withoutRate(selected: SelectedJob[], found: OrderedJob[]): BulkResult {
  const kept = new Set(idsOf(found));
  const reason = 'It has no rate, or was imported as history';
  return { total: found.length, skipped: selected.flatMap(({ id }) => (kept.has(id) ? [] : { id, reason })) };
}

const keysOf = (lft: string): string[] => lft.split('.').filter(Boolean);

/** One order's worth each: a supplier's jobs beneath one top location. */
function intoOrders(jobs: OrderedJob[]): Group<OrderedJob>[] {
  const orders = groupBy(jobs, (job) => [job.contract_id, job.supplier_id, keysOf(job.lft)[0]]).flatMap(
    (group) =>
      groupBy(
        group.map((job, at) => ({ ...job, part: Math.floor(at / limits.documentLines) })),
        ({ part }) => part,
      ),
  );
  return orders.length <= MAX_ORDERS
    ? orders
    : refuse(`That would make ${orders.length} orders. Make at most ${MAX_ORDERS} at once`);
}

/** The lowest place that holds them all. */
function commonPlace([first, ...rest]: Group<OrderedJob>): number {
  const isShared = (_: string, at: number, keys: string[]): boolean =>
    rest.every(({ lft }) => keysOf(lft)[at] === keys[at]);
  return Number(keysOf(first.lft).filter(isShared).at(-1));
}

function lineOf({ id, sor_item_id, job_number, programme, subject, planned_date }: OrderedJob): WantedLine {
  const description = `${programme}: ${subject}, ${formatDate(planned_date)} (${job_number})`;
  return { job_id: id, sor_item_id, description, quantity: '1', unit_of_measurement: null, unit_price: null };
}

async function raiseFor(ctx: Context, jobs: Group<OrderedJob>): Promise<RaisedOrder> {
  const [first] = jobs;
  const common = (key: 'equipment_id' | 'service_category_id'): number | null =>
    jobs.every((job) => job[key] === first[key]) ? first[key] : null;
  const dates = [
    ...new Set([first, jobs.at(-1) ?? first].map(({ planned_date }) => formatDate(planned_date))),
  ];
  const programmes = [...new Set(jobs.map(({ programme }) => programme))].join(', ');
  const { id } = await raiseOrder(ctx, {
    contract_id: first.contract_id,
    supplier_id: first.supplier_id,
    property_id: commonPlace(jobs),
    order_type: 'Preventive',
    order_status: 'Issued',
    is_emergency: false,
    case_id: null,
    priority: null,
    service_location: null,
    order_issue_date: null,
    fee_month: null,
    equipment_id: null,
    service_category_id: common('service_category_id') ?? first.service_category_id,
    description: `${programmes}: ${formatCount(jobs.length, ['job', 'jobs'])}, ${dates.join(' to ')}`.slice(
      0,
      4000,
    ),
    lines: jobs.map(lineOf),
  });
  return ctx.db
    .selectFrom('orders')
    .select(['id', 'order_number', 'order_status'])
    .where('id', '=', id)
    .executeTakeFirstOrThrow();
}

async function raiseAll(ctx: Context, jobs: OrderedJob[]): Promise<RaisedOrder[]> {
  const groups = intoOrders(jobs);
  const orders: RaisedOrder[] = [];
  for (const group of groups) {
    if (groups.length > 5)
      await ctx.progress?.({ step: 'Raising orders', done: orders.length, total: groups.length });
    orders.push(await raiseFor(ctx, group));
  }
  return orders;
}

/** Raises the preventive orders of jobs that have just been made or assigned. */
export async function orderJobs(ctx: Context, ids: number[]): Promise<RaisedOrder[]> {
  const jobs = await lockOrderable(ctx, ids);
  if (jobs.length === 0 && ids.length > 0)
    refuse('These jobs have no supplier or no rate, so they can have no order');
  return raiseAll(ctx, jobs);
}

async function describeOrder(
  ctx: Context,
  jobs: Group<OrderedJob>,
): Promise<{ supplier_name: string; location: string; job_count: number; total: string }> {
  const [{ contract_id, supplier_id, supplier_name }] = jobs;
  const property_id = commonPlace(jobs);
  const key = {
    contract_id,
    supplier_id,
    property_id,
    order_type: 'Preventive',
    date: await todayAt(ctx, contract_id),
  };
  const rates = await ratesOn(ctx, key)
    .where('id', 'in', [...new Set(jobs.map(({ sor_item_id }) => sor_item_id))])
    .execute();
  const priceOf = ({ sor_item_id, programme }: OrderedJob): string =>
    rates.find(({ id }) => id === sor_item_id)?.unit_price ??
    refuse(`The rate of ${programme} has no price for ${supplier_name} today`);
  const { root_path } = await ctx.db
    .selectFrom('properties')
    .select('root_path')
    .where('id', '=', property_id)
    .executeTakeFirstOrThrow();
  return { supplier_name, location: root_path, job_count: jobs.length, total: sumMoney(jobs.map(priceOf)) };
}

export const preventiveOrderRoutes: Route[] = [
  route(jobActionsApi.checkOrders, async (ctx, selection) => {
    const orders: Awaited<ReturnType<typeof describeOrder>>[] = [];
    const result = await onJobs(ctx, selection, {
      whyNot: (job) => whyNotOrdered(ctx, job),
      async run(selected) {
        const jobs = await lockOrderable(ctx, idsOf(selected));
        for (const group of intoOrders(jobs)) orders.push(await describeOrder(ctx, group));
        return withoutRate(selected, jobs);
      },
    });
    return { ...result, orders };
  }),

  route(
    jobActionsApi.raiseOrders,
    async (ctx, selection) => {
      const orders: RaisedOrder[] = [];
      const result = await onJobs(ctx, selection, {
        whyNot: (job) => whyNotOrdered(ctx, job),
        async run(selected) {
          const jobs = await lockOrderable(ctx, idsOf(selected));
          orders.push(...(await raiseAll(ctx, jobs)));
          return withoutRate(selected, jobs);
        },
      });
      return { ...result, orders };
    },
    { writesInBulk: true },
  ),

  route(jobActionsApi.addToOrder, async (ctx, { work_order_id: id, ...selection }) => {
    const order = await orderList.one(ctx, { id });
    if (order.order_type !== 'Preventive' || order.fee_month)
      refuse('Choose a preventive order that is not a fixed fee', 'work_order_id');
    function whyNot(job: SelectedJob): string | undefined {
      if (job.supplier_id && job.supplier_id !== order.supplier_id)
        return `It is not assigned to ${order.supplier_name}`;
      return job.lft.startsWith(order.lft)
        ? whyNotOrdered(ctx, job)
        : `It is not within ${order.property_name}`;
    }
    return onJobs(ctx, selection, {
      whyNot,
      async run(selected) {
        const jobs = await lockOrderable(ctx, idsOf(selected));
        if (jobs.length > 0)
          await addLines(ctx, id, jobs.map(lineOf), `${formatCount(jobs.length, ['job', 'jobs'])} added`);
        await linkJobs(ctx, id);
        return withoutRate(selected, jobs);
      },
    });
  }),
];
