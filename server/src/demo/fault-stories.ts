import { wallClock } from '@precinct/shared-api';
import { type CaseMove, casesApi, feedbackAvenues } from '@precinct/shared-api/cases';
import type { Priority } from '@precinct/shared-api/contracts';
import { invoicesApi } from '@precinct/shared-api/finance';
import type { OrderStatus } from '@precinct/shared-api/orders';
import { logCase, moveCase } from '../modules/cases';
import { moveOrder, raiseOrder } from '../modules/orders';
import type { Context, SystemContext } from '../platform';
import { decideWaiting } from './add-approvals';
import { call } from './call';
import type { ContractKey } from './estates';
import type { PersonKey } from './people';
import { type Demo, DEMO_ZONE } from './set-up-estates';
import { HOUR, pick, type Step } from './steps';
import { type Trade, trades } from './trades';

const STORIES = 54;
const PRIORITIES: Priority[] = ['Normal', 'Urgent', 'Normal', 'Low', 'Normal', 'Normal', 'Emergency'];
const REQUESTORS = [
  'Mdm Tan',
  'Mr Rajesh',
  'Ms Siti Aminah',
  'Mr Lee Kok Wai',
  'Mrs Fernandez',
  '陈美玲',
  'Mr Hafiz',
];

const faults = trades.flatMap((trade) => trade.faults.map((fault) => ({ trade, ...fault })));

type Fault = (typeof faults)[number];

/** `hours` counts from the report. */
type Scene = Omit<Step, 'at'> & { hours: number };

async function idsOf(
  { db }: SystemContext,
  contract_id: number,
  { trade, lines }: Fault,
): Promise<{ blocks: number[]; category: number; rates: Map<string, number> }> {
  const blocks = await db
    .selectFrom('properties')
    .select('id')
    .where('contract_id', '=', contract_id)
    .where('type', '=', 'Block')
    .orderBy('id')
    .execute();
  const category = await db
    .selectFrom('service_categories')
    .select('id')
    .where('contract_id', '=', contract_id)
    .where('name', '=', trade.category)
    .executeTakeFirstOrThrow();
  const rates = await db
    .selectFrom('sor_items')
    .select(['id', 'sor_code'])
    .where('contract_id', '=', contract_id)
    .where('sor_code', 'in', Object.keys(lines))
    .execute();
  return {
    blocks: blocks.map(({ id }) => id),
    category: category.id,
    rates: new Map(rates.map(({ id, sor_code }) => [sor_code, id])),
  };
}

async function liftAt({ db }: SystemContext, propertyId: number, spot: string): Promise<number> {
  const lift = db
    .selectFrom('equipment')
    .select('id')
    .where('property_id', '=', propertyId)
    .where('name', '=', spot.split(',')[0] ?? '');
  return (await lift.executeTakeFirstOrThrow()).id;
}

async function invoiceOrder(ctx: Context, orderId: number, trade: Trade): Promise<void> {
  const order = await ctx.db
    .selectFrom('orders')
    .selectAll()
    .where('id', '=', orderId)
    .executeTakeFirstOrThrow();
  const lines = await ctx.db
    .selectFrom('order_items')
    .select(['id as order_item_id', 'quantity'])
    .where('order_id', '=', orderId)
    .execute();
  await call(ctx, invoicesApi.create, {
    client_contract_id: order.contract_id,
    supplier_id: order.supplier_id,
    supplier_invoice_ref_no: `${trade.supplier.slice(0, 3).toUpperCase()}/${24_100 + orderId * 7}`,
    invoice_date: wallClock(ctx.now, DEMO_ZONE).date,
    remark: null,
    lines,
  });
}

/** One fault's whole life. Only the steps that lie in the past are played, so recent faults are part-way. */
async function storyOf(system: SystemContext, demo: Demo, index: number): Promise<Scene[]> {
  const fault = pick(faults, index * 4);
  const { trade } = fault;
  const estate: ContractKey =
    index % 5 === 2 ? (trade.contracts.at(-1) ?? 'harbour') : pick(trade.contracts, 0);
  const contract_id = demo.contract[estate];
  const officer = estate === 'northgate' ? 'outsider' : 'officer';
  const { blocks, category, rates } = await idsOf(system, contract_id, fault);
  const place = { contract_id, property_id: pick(blocks, index * 7), service_category_id: category };
  const priority = pick(PRIORITIES, index);
  const ids = { case: 0, order: 0 };

  const report: Scene = {
    hours: 0,
    by: estate === 'northgate' ? 'outsider' : 'helpdesk',
    act: async (ctx) =>
      (ids.case = await logCase(
        ctx,
        casesApi.create.input.parse({
          ...place,
          feedback_detail: fault.report,
          other_locations: fault.spot,
          priority_name: priority,
          avenue_of_feedback: pick(feedbackAvenues, index % 3),
          requestor_name: pick(REQUESTORS, index * 3),
          requestor_phone: `6555 01${String(index).padStart(2, '0')}`,
        }),
      )),
  };
  if (index % 17 === 8) {
    return [
      report,
      {
        hours: 2,
        by: officer,
        act: (ctx) =>
          moveCase(ctx, { id: ids.case, status: 'Cancelled', remark: 'Already reported by a neighbour' }),
      },
    ];
  }

  const move = (
    hours: number,
    by: PersonKey,
    status: OrderStatus,
    c_remark: string | null = null,
    files: File[] = [],
  ): Scene => ({
    hours,
    by,
    act: (ctx) =>
      moveOrder(ctx, {
        confirmed: true,
        id: ids.order,
        status,
        c_remark,
        c_reason_id: null,
        files,
        file_titles: ['Service report'],
      }),
  });
  const approval = (hours: number, by: PersonKey): Scene => ({
    hours,
    by,
    act: (ctx) => decideWaiting(ctx, ids.order),
  });
  const serviceReport = new File(
    [`Service report\n\n${fault.work}.\nTested, and the area was left clean.\n`],
    'service-report.txt',
  );
  const lines = Object.entries(fault.lines).map(([code, quantity]) => ({
    sor_item_id: rates.get(code) ?? null,
    quantity,
    description: null,
    unit_of_measurement: null,
    unit_price: null,
  }));
  const order = {
    ...place,
    lines,
    priority,
    description: fault.work,
    service_location: fault.spot,
    order_issue_date: null,
    equipment_id: trade.category === 'Lifts' ? await liftAt(system, place.property_id, fault.spot) : null,
  };
  const step = (hours: number, status: CaseMove): Scene => ({
    hours,
    by: officer,
    act: (ctx) => moveCase(ctx, { id: ids.case, status, remark: null }),
  });
  // Now and then one is overlooked until its order is raised.
  const visit =
    index % 7 === 0
      ? []
      : [step(0.15, 'PIC Acknowledged'), step(priority === 'Emergency' ? 0.6 : 3, 'On Site')];

  return [
    report,
    ...visit,
    {
      hours: 26,
      by: officer,
      act: async (ctx) =>
        (ids.order = (
          await raiseOrder(ctx, {
            ...order,
            case_id: ids.case,
            order_type: 'Reactive',
            supplier_id: demo.company[trade.supplier],
            order_status: 'Issued',
            is_emergency: null,
            fee_month: null,
          })
        ).id),
    },
    ...(['keystone', 'ascent'].includes(trade.supplier)
      ? [approval(29, 'manager'), approval(33, 'approver')]
      : []),
    move(72, trade.supplierUser, 'Acknowledged'),
    move(120, trade.supplierUser, 'In Progress'),
    move(170, trade.supplierUser, 'Completed', 'Done and tested.', [serviceReport]),
    move(240, officer, 'Verified'),
    { hours: 335, by: 'finance', act: (ctx) => invoiceOrder(ctx, ids.order, trade) },
    {
      hours: 360,
      by: officer,
      act: (ctx) => moveCase(ctx, { id: ids.case, status: 'Closed', remark: null }),
    },
    move(480, officer, 'Closed'),
  ];
}

/** A month of faults. */
export async function faultSteps(system: SystemContext, demo: Demo): Promise<Step[]> {
  const steps: Step[] = [];
  for (let index = 0; index < STORIES; index += 1) {
    const reported = system.now.getTime() - (0.4 + index * 6.3 + index ** 2 * 0.13) * HOUR;
    for (const { hours, ...step } of await storyOf(system, demo, index))
      steps.push({ ...step, at: reported + hours * HOUR });
  }
  return steps;
}
