import {
  serviceReportApi,
  type ServiceReportEntry,
  serviceReportGroupsApi,
  whySupplierFilesAreLocked,
} from '@precinct/shared-api/orders';
import { sql } from 'kysely';
import type { Content } from 'pdfmake/interfaces';
import {
  type Context,
  defineList,
  deleteRecords,
  deleteRemarks,
  type Download,
  factsTable,
  insertRecord,
  ofType,
  printRemarks,
  refuse,
  REMARK_PHOTOS,
  remarksOf,
  reportPdf,
  type Route,
  route,
  saveRemark,
  sectionTitle,
  titleOf,
  withPhotoUrls,
} from '../../platform';
import { letterheadOf, settingsOf } from '../contracts';
import { lockOrder } from './lock-order';
import { orderList } from './order-list';

const groupList = defineList(serviceReportGroupsApi.list, ({ db }, { order_id }) =>
  db
    .selectFrom('service_report_groups')
    .selectAll()
    .select(
      sql<boolean>`exists (
        select from remarks where work_item_type = 'orders' and work_item_id = order_id and part_id = service_report_groups.id
      )`.as('has_entries'),
    )
    .where('order_id', '=', order_id),
);

const entryList = defineList(serviceReportApi.list, ({ db }, { order_id }) =>
  db
    .selectFrom('remarks')
    .innerJoin('service_report_groups as item', 'item.id', 'remarks.part_id')
    .innerJoin('orders', 'orders.id', 'item.order_id')
    .innerJoin('contracts', 'contracts.id', 'orders.contract_id')
    .innerJoin('users', 'users.id', 'remarks.user_id')
    .selectAll('remarks')
    .select([
      'order_id',
      'item.id as work_finding_action_taken_group_id',
      'users.name as user_name',
      'time_zone',
      REMARK_PHOTOS,
    ])
    .where('work_item_type', '=', 'orders')
    .where('work_item_id', '=', order_id)
    .$narrowType<{ remark_type: ServiceReportEntry['remark_type'] }>(),
);

async function lockReport(ctx: Context, id: number): Promise<void> {
  const { order_status, issued_at } = await lockOrder(ctx, { id });
  if (!issued_at) refuse('An order has a service report once it is issued');
  const reason = ctx.actor.isSupplier && whySupplierFilesAreLocked(order_status);
  if (reason) refuse(reason);
}

async function printServiceReport(ctx: Context, { order_id }: { order_id: number }): Promise<Download> {
  const order = await orderList.one(ctx, { id: order_id });
  const remarks = await remarksOf(ctx, 'orders', order_id);
  const options = { timeZone: order.time_zone, withPhotos: true };
  const page: Content[] = [
    titleOf(`Service report ${order.order_number}`),
    factsTable([
      ['Status', order.order_status],
      ['Supplier', order.supplier_name],
      ['Location', order.root_path],
      ['Equipment', order.equipment_tag],
      ['Work', order.description],
    ]),
  ];
  for (const { id, title } of (await groupList.page(ctx, { order_id, limit: -1 })).items) {
    page.push(sectionTitle(title));
    for (const [type, text] of [
      ['WorkFinding', 'Found'],
      ['ActionTaken', 'Done'],
    ] as const) {
      const entries = ofType(remarks, type).filter(({ part_id }) => part_id === id);
      page.push(await printRemarks(ctx, { text, bold: true }, entries, options));
    }
  }
  return reportPdf(
    `${order.order_number}-service-report`,
    await letterheadOf(ctx, await settingsOf(ctx, order.contract_id)),
    [page],
  );
}

export const serviceReportRoutes: Route[] = [
  route(serviceReportGroupsApi.list, async (ctx, input) => {
    await orderList.one(ctx, { id: input.order_id });
    return groupList.page(ctx, input);
  }),

  route(serviceReportGroupsApi.create, async (ctx, input) => {
    await lockReport(ctx, input.order_id);
    return insertRecord(ctx, 'service_report_groups', input);
  }),

  route(serviceReportGroupsApi.delete, async (ctx, selection) => {
    await lockReport(ctx, selection.order_id);
    return groupList.bulk(ctx, selection, {
      whyNot: ({ has_entries }) => (has_entries ? 'Delete its entries first' : undefined),
      run: (rows) => deleteRecords(ctx, 'service_report_groups', rows),
    });
  }),

  route(serviceReportApi.list, async (ctx, input) => {
    await orderList.one(ctx, { id: input.order_id });
    const { items, total } = await entryList.page(ctx, input);
    return { items: withPhotoUrls(ctx, items), total };
  }),

  route(
    serviceReportApi.save,
    async (ctx, { order_id, work_finding_action_taken_group_id: part_id, remark_type, ...input }) => {
      await lockReport(ctx, order_id);
      await groupList.one(ctx, { id: part_id, order_id });
      return saveRemark(ctx, { table: 'orders', id: order_id, part_id, remark_type }, input);
    },
  ),

  route(serviceReportApi.delete, async (ctx, selection) => {
    await lockReport(ctx, selection.order_id);
    return entryList.bulk(ctx, selection, { run: (rows) => deleteRemarks(ctx, rows) });
  }),

  route(serviceReportApi.pdf, printServiceReport),
];
