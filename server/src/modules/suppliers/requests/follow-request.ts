import { netUnitPrice } from '@precinct/shared-api/suppliers';
import {
  type Context,
  lockRecord,
  logActivity,
  type Stored,
  type Subscription,
  updateRecord,
  withIds,
} from '../../../platform';
import { approvalDecided } from '../../approvals';
import { orderMoved, raiseAgreedOrder } from '../../orders';
import { setDefectStatus } from '../defects/defect-reports';
import { requestNotices } from '../notices/lmu-notices';
import { markCancelled } from './move-request';
import { requestFindings } from './request-findings';
import { asDocument, linesOf, type RequestLine, type StoredRequest } from './request-list';

async function raiseItsOrder(
  ctx: Context,
  request: StoredRequest,
  lines: RequestLine[],
): Promise<Stored<'orders'>> {
  const { contract_id, property_id, equipment_id, supplier_id, approval_request_number, description } =
    request;
  const rates = await ctx.db
    .selectFrom('sor_items')
    .select(['id', 'fm_code_id', 'service_category_id'])
    .where(withIds(lines.map(({ sor_item_id }) => sor_item_id)))
    .execute();
  const rateOf = (line?: RequestLine): (typeof rates)[number] | undefined =>
    rates.find(({ id }) => id === line?.sor_item_id);
  return raiseAgreedOrder(
    ctx,
    {
      contract_id,
      property_id,
      equipment_id,
      supplier_id,
      order_type: 'Corrective',
      is_emergency: false,
      priority: null,
      service_location: null,
      order_issue_date: null,
      fee_month: null,
      service_category_id: rateOf(lines[0])?.service_category_id ?? null,
      description: `${description} (${approval_request_number})`,
    },
    lines.map((line) => ({
      sor_item_id: line.sor_item_id,
      unit_of_measurement: line.unit_of_measurement,
      quantity: line.quantity,
      description: line.replaced_location
        ? `${line.description} (${line.replaced_location})`
        : line.description,
      fm_code_id: rateOf(line)?.fm_code_id ?? null,
      unit_price: netUnitPrice(line),
    })),
  );
}

export const followRequestApprovals: Subscription = approvalDecided.subscribe(
  async (ctx, { document_type, document_id: id, decision, remark }) => {
    if (document_type !== asDocument({ id }).document_type) return;
    const request = await lockRecord(ctx, 'lmu_requests', { id });
    const lines = await linesOf(ctx, id);
    const decided = { status: decision, findings: await requestFindings(ctx, request, lines) };
    if (decision === 'Rejected') {
      await updateRecord(ctx, 'lmu_requests', { id }, { ...decided, status_remark: remark });
      await logActivity(ctx, 'lmu_requests', id, { action: 'Not approved', remark });
      return requestNotices.send(ctx, 'lmu_rejected', [id], remark);
    }
    const order = await raiseItsOrder(ctx, request, lines);
    await updateRecord(ctx, 'lmu_requests', { id }, { ...decided, order_id: order.id });
    await logActivity(ctx, 'lmu_requests', id, { action: `Approved, and ${order.order_number} issued` });
    await requestNotices.send(ctx, 'lmu_approved', [id]);
  },
);

/** A request is cancelled with its order, and its defect is fixed once the order is Verified. */
export const followRequestOrders: Subscription = orderMoved.subscribe(async (ctx, { order }) => {
  const { needs_dorj, order_status, order_number, cancel_remark } = order;
  if (!needs_dorj || (order_status !== 'Cancelled' && order_status !== 'Verified')) return;
  const request = await ctx.db
    .selectFrom('lmu_requests')
    .selectAll()
    .where('order_id', '=', order.id)
    .forUpdate()
    .executeTakeFirstOrThrow();
  if (order_status === 'Cancelled')
    return markCancelled(ctx, request, cancel_remark ?? `${order_number} was cancelled`);
  if (request.defect_report_id)
    await setDefectStatus(ctx, request.defect_report_id, 'Fixed', { action: `Fixed under ${order_number}` });
});
