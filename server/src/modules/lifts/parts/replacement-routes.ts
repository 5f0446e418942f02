import { formatDate, formatMoney, formatNumber, limits, type ParsedInputOf } from '@precinct/shared-api';
import { type PartReplacement, partReplacementsApi } from '@precinct/shared-api/lifts';
import { sql } from 'kysely';
import type { Content } from 'pdfmake/interfaces';
import {
  attachFiles,
  type AttachmentOwner,
  authorize,
  type Context,
  factsTable,
  isStaff,
  linesTable,
  lockRecord,
  logActivity,
  lookUp,
  refuse,
  reportPdf,
  type Route,
  route,
  sectionTitle,
  titleOf,
  updateRecord,
} from '../../../platform';
import { letterheadOf, settingsOf } from '../../contracts';
import { raiseOrder } from '../../orders';
import { replacementList } from './part-lists';
import { findAsset, ordersFor, replacements } from './replacements';

async function lockReplacement(ctx: Context, id: number): Promise<PartReplacement> {
  authorize(ctx.actor, 'parts_replacement:update', await replacementList.one(ctx, { id }));
  await lockRecord(ctx, 'part_replacements', { id });
  return replacements.get(ctx, { id });
}

export async function setReplacementStatus(
  ctx: Context,
  { id, status, remark, files }: ParsedInputOf<typeof partReplacementsApi.setStatus>,
): Promise<PartReplacement> {
  const before = await lockReplacement(ctx, id);
  if (before.status === status || before.status === 'Cancelled') refuse(`It is ${before.status} already`);
  if (status === 'Confirmed' && before.items.length === 0) refuse('Add at least one part');
  if (status === 'Cancelled' && !remark) refuse('Give a reason', 'remark');
  await updateRecord(ctx, 'part_replacements', { id }, { status });
  await logActivity(ctx, 'part_replacements', id, { action: status, remark });
  if (status === 'Confirmed' || before.status === 'Confirmed') {
    const what =
      status === 'Confirmed'
        ? `Parts replaced on ${formatDate(before.replacement_date)}`
        : 'Part replacement cancelled';
    await logActivity(ctx, 'equipment', before.equipment_id, {
      action: `${what} (${before.replacement_number})`,
      remark: before.parts,
    });
  }
  await attachFiles(
    ctx,
    { attachable_type: 'part_replacements', attachable_id: id },
    files.map((file) => ({ file, type: null })),
  );
  return replacements.get(ctx, { id });
}

async function orderParts(ctx: Context, { id }: { id: number }): Promise<PartReplacement> {
  const { contract_id, property_id, equipment_id, supplier_id, items, ...replacement } =
    await lockReplacement(ctx, id);
  if (replacement.status === 'Cancelled') refuse('It is Cancelled');
  if (replacement.order_number) refuse(`It is on ${replacement.order_number} already`);
  const [first, ...rest] = items.filter(({ under_warranty }) => !under_warranty);
  if (!first)
    refuse(
      items.length > 0
        ? 'All its parts were under warranty, so there is nothing to order'
        : 'Add at least one part',
    );
  const { service_category_id } = await ctx.db
    .selectFrom('sor_items')
    .select('service_category_id')
    .where('id', '=', first.sor_item_id)
    .executeTakeFirstOrThrow();
  const order = await raiseOrder(ctx, {
    contract_id,
    property_id,
    equipment_id,
    supplier_id,
    service_category_id,
    order_type: 'Corrective',
    order_status: 'Issued',
    is_emergency: false,
    case_id: null,
    priority: null,
    service_location: null,
    order_issue_date: null,
    fee_month: null,
    description: [
      `Replace parts of ${replacement.equipment_tag} (${replacement.replacement_number})`,
      replacement.description,
    ]
      .filter(Boolean)
      .join(': '),
    lines: [first, ...rest].map(({ sor_item_id, quantity }) => ({
      sor_item_id,
      quantity,
      description: null,
      unit_of_measurement: null,
      unit_price: null,
    })),
  });
  await updateRecord(ctx, 'part_replacements', { id }, { order_id: order.id });
  await logActivity(ctx, 'part_replacements', id, { action: `${order.order_number} raised` });
  return replacements.get(ctx, { id });
}

const COLUMNS = [
  { label: 'Rate', width: 50 },
  { label: 'Part', width: 150 },
  { label: 'Location', width: 85 },
  { label: 'Warranty ends', width: 72 },
  { label: 'Quantity', width: 45, isFigure: true },
  { label: 'Cost', width: 62, isFigure: true },
];

function pageOf(one: PartReplacement): Content {
  const rows = one.items.map((item) => [
    item.sor_code,
    item.under_warranty
      ? `${item.part} (under the warranty of ${item.under_warranty.replacement_number})`
      : item.part,
    item.part_location,
    formatDate(item.warranty_end),
    formatNumber(item.quantity),
    formatMoney(item.cost),
  ]);
  return [
    titleOf(`Part replacement ${one.replacement_number}`),
    factsTable([
      ['Status', one.status],
      ['Replaced', formatDate(one.replacement_date)],
      ['Equipment', one.equipment_tag],
      ['Location', one.root_path],
      ['Supplier', one.supplier_name],
      ['Work order', one.order_number],
      ['Reason', one.description],
      ['Cost before GST', formatMoney(one.total)],
    ]),
    sectionTitle('Parts'),
    linesTable(COLUMNS, rows),
  ];
}

export const replacementRoutes: Route[] = [
  ...replacements.routes,
  route(partReplacementsApi.setStatus, setReplacementStatus),
  route(partReplacementsApi.raiseOrder, orderParts),

  route(partReplacementsApi.massPrint, async (ctx, selection) => {
    const rows = await replacementList.selected(ctx, selection, limits.reportRecords);
    const [contractId = 0, other] = new Set(rows.map(({ contract_id }) => contract_id));
    if (other) refuse('Select records of one contract, because each has its own letterhead');
    const pages: Content[] = [];
    for (const row of rows) pages.push(pageOf(await replacements.get(ctx, row)));
    return reportPdf('part-replacements', await letterheadOf(ctx, await settingsOf(ctx, contractId)), pages);
  }),

  route(partReplacementsApi.orders, async (ctx, input) =>
    lookUp(
      ctx,
      ordersFor(ctx, await findAsset(ctx, input.equipment_id, input.contract_id), input).where(
        sql.lit(isStaff(ctx.actor)),
      ),
      input,
    ),
  ),
];

export const replacementAttachments: AttachmentOwner = {
  table: 'part_replacements',
  changePermission: 'parts_replacement:update',
  find: (ctx, id) => replacementList.one(ctx, { id }),
};
