import {
  deliveriesApi,
  type Order,
  orderKpiApi,
  ordersApi,
  serviceReportApi,
  serviceReportGroupsApi,
} from '@precinct/shared-api/orders';
import type { Context, SystemContext } from '../platform';
import { decideWaiting } from './add-approvals';
import { call } from './call';
import { pumpPicture } from './pictures';
import type { PersonKey } from './people';
import type { Demo } from './set-up-estates';
import { HOUR, type Step } from './steps';

type Scene = [hoursAgo: number, by: PersonKey, act: (ctx: Context, order: Order) => Promise<unknown>];

interface Works {
  hoursAgo: number;
  supplier: 'keystone' | 'brightline';
  block: string;
  description: string;
  lines: Record<string, string>;
  order_status?: 'Draft';
  then?: Scene[];
}

const approves = (hoursAgo: number, by: PersonKey, rejection?: string): Scene => [
  hoursAgo,
  by,
  (ctx, { id }) => decideWaiting(ctx, id, rejection),
];

async function report(ctx: Context, { id: order_id, lines }: Order): Promise<void> {
  const group = await call(ctx, serviceReportGroupsApi.create, { order_id, title: 'Delivery pipe' });
  const entry = { order_id, work_finding_action_taken_group_id: group.id };
  await call(ctx, serviceReportApi.save, {
    ...entry,
    remark_type: 'WorkFinding',
    description: 'The pipe is brittle for its whole length.',
    photos: [await pumpPicture()],
  });
  await call(ctx, serviceReportApi.save, {
    ...entry,
    description: 'Replaced the first 12 m, and tested the joints.',
  });
  const line_items = lines.map(({ id }) => ({ order_item_id: id, delivered_quantity: '12' }));
  await call(ctx, deliveriesApi.create, { order_id, do_ref_number: 'BRI/DO/5521', line_items });
}

const vary = (ctx: Context, { id, lines }: Order): Promise<unknown> =>
  call(ctx, ordersApi.vary, {
    id,
    reason: 'More of the slab is hollow than could be seen',
    lines: lines.map((line) => ({ ...line, quantity: '9' })),
  });

/** Orders that came from no case, one at each stage that the faults do not reach. */
const WORKS: Works[] = [
  {
    hoursAgo: 140,
    supplier: 'keystone',
    block: 'Blk 5 Anchorage Road',
    description: 'Repair the spalling under the roof slab',
    lines: { 'BD-001': '6' },
    then: [
      approves(137, 'manager'),
      approves(120, 'approver'),
      [70, 'rival', (ctx, { id }) => call(ctx, ordersApi.setStatus, { id, status: 'In Progress' })],
      [7, 'officer', vary],
    ],
  },
  {
    hoursAgo: 100,
    supplier: 'brightline',
    block: 'Blk 1 Anchorage Road',
    description: 'Renew the delivery pipe in the pump room',
    lines: { 'PL-002': '20' },
    then: [
      [96, 'supplier', (ctx, { id }) => call(ctx, ordersApi.setStatus, { id, status: 'In Progress' })],
      [50, 'supplier', report],
      [
        46,
        'officer',
        (ctx, { id }) =>
          call(ctx, orderKpiApi.pause, {
            id,
            reason: 'The water can be shut off only after notice to the residents',
          }),
      ],
    ],
  },
  {
    hoursAgo: 60,
    supplier: 'keystone',
    block: 'Blk 22 Lighthouse Avenue',
    description: 'Retile the whole void deck',
    lines: { 'BD-002': '48' },
    then: [approves(40, 'manager', 'Only the cracked area needs retiling. Measure it again.')],
  },
  {
    hoursAgo: 22,
    supplier: 'keystone',
    block: 'Blk 101 Mariners Walk',
    description: 'Repaint the bin centre',
    lines: { 'BD-003': '180' },
    then: [approves(18, 'manager')],
  },
  {
    hoursAgo: 3,
    supplier: 'keystone',
    block: 'Blk 3 Anchorage Road',
    description: 'Relay the tiles at the letterboxes',
    lines: { 'BD-002': '3.5' },
  },
  {
    hoursAgo: 2,
    supplier: 'brightline',
    block: 'Blk 10 Anchorage Road',
    description: 'Replace the car park bulkheads',
    lines: { 'EL-002': '8' },
    order_status: 'Draft',
  },
];

export function worksSteps(system: SystemContext, demo: Demo): Step[] {
  const contract_id = demo.contract.harbour;
  const ago = (hours: number): number => system.now.getTime() - hours * HOUR;
  return WORKS.flatMap(({ hoursAgo, supplier, block, lines, then = [], ...details }) => {
    let order: Order;
    async function raise(ctx: Context): Promise<void> {
      const place = await ctx.db
        .selectFrom('properties')
        .select('id')
        .where((where) => where.and({ contract_id, name: block }))
        .executeTakeFirstOrThrow();
      const rates = await ctx.db
        .selectFrom('sor_items')
        .selectAll()
        .where('contract_id', '=', contract_id)
        .where('sor_code', 'in', Object.keys(lines))
        .execute();
      order = await call(ctx, ordersApi.create, {
        ...details,
        contract_id,
        property_id: place.id,
        supplier_id: demo.company[supplier],
        order_type: 'Corrective',
        service_category_id: rates[0]?.service_category_id,
        lines: rates.map(({ id, sor_code }) => ({ sor_item_id: id, quantity: lines[sor_code] ?? '1' })),
      });
    }
    const later = then.map(([hours, by, act]): Step => ({
      at: ago(hours),
      by,
      act: (ctx) => act(ctx, order),
    }));
    return [{ at: ago(hoursAgo), by: 'officer', act: raise }, ...later];
  });
}
