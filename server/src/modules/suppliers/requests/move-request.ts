import { formatMoney, type ParsedInputOf } from '@precinct/shared-api';
import type { LmuRequestRow, lmuRequestsApi } from '@precinct/shared-api/suppliers';
import {
  authorize,
  type Context,
  isStaff,
  lockRecord,
  logActivity,
  refuse,
  requireContract,
  requireLocation,
  type SystemContext,
  todayAt,
  updateRecord,
} from '../../../platform';
import { decideOn, submitForApproval, withdrawApproval } from '../../approvals';
import { coveringContract, requireSupplier } from '../../contracts';
import { applyMove } from '../../orders';
import { setDefectStatus } from '../defects/defect-reports';
import { requestNotices } from '../notices/lmu-notices';
import { asDocument, linesOf, requestList, type StoredRequest } from './request-list';
import { lockRequest, lockToEdit, writeLines } from './save-request';

/** It is dated the day that it is submitted, so that it is checked against the rates and taxed as of then. */
export async function submitRequest(ctx: Context, before: StoredRequest): Promise<void> {
  const { id, contract_id, supplier_id, property_id, approval_request_number } = before;
  const lines = await linesOf(ctx, id);
  if (lines.length === 0) refuse('Add at least one line', 'line_items');
  const contract = await requireContract(ctx, contract_id);
  if (contract.status !== 'Active') refuse(`${contract.name} is ${contract.status}, so it takes no requests`);
  const supplier = await requireSupplier(ctx, contract_id, supplier_id);
  if (!supplier.isActive) refuse(`${supplier.name} no longer takes work on this contract`);

  const date = await todayAt(ctx, contract_id);
  const dated = await updateRecord(
    ctx,
    'lmu_requests',
    { id },
    { status: 'Submitted', status_remark: null, request_date: date },
  );
  const request = await writeLines(ctx, dated, lines);
  const work = {
    contract_id,
    supplier_id,
    date,
    service_category_id: null,
    locations: [await requireLocation(ctx, contract_id, property_id)],
    rateIds: lines.map(({ sor_item_id }) => sor_item_id),
  };
  await logActivity(ctx, 'lmu_requests', id, {
    action: `Submitted for approval at ${formatMoney(request.total_net_amount)}`,
  });
  const waits = await submitForApproval(
    ctx,
    {
      ...asDocument(request),
      contract_id,
      property_id,
      supplier_contract_id: await coveringContract(ctx, work, supplier.name),
      document_number: approval_request_number,
      label: 'LMU request',
      summary: request.description,
      payee: supplier.name,
      amount: request.total_net_amount,
      author_ids: [request.created_by],
    },
    { isLogged: true },
  );
  // An order without a route is issued at once. Here the supplier sets the prices, so someone must decide.
  if (!waits)
    refuse(
      `${contract.name} has no approval route for LMU requests yet. Save this as a draft, and ask its manager to add one`,
    );
  await requestNotices.send(ctx, 'lmu_submitted', [id]);
}

export async function releaseDefect(
  ctx: SystemContext,
  request: StoredRequest,
  how: 'cancelled' | 'deleted',
): Promise<void> {
  if (request.defect_report_id)
    await setDefectStatus(ctx, request.defect_report_id, 'Open', {
      action: `${request.approval_request_number} ${how}`,
    });
}

export async function markCancelled(
  ctx: Context,
  request: StoredRequest,
  remark: string | null,
): Promise<void> {
  await updateRecord(ctx, 'lmu_requests', { id: request.id }, { status: 'Cancelled', status_remark: remark });
  await logActivity(ctx, 'lmu_requests', request.id, { action: 'Cancelled', remark });
  await releaseDefect(ctx, request, 'cancelled');
  if (request.status !== 'Draft') await requestNotices.send(ctx, 'lmu_cancelled', [request.id], remark);
}

/** The order is locked first, as when it is cancelled on its own page. Cancelling it cancels the request. */
async function cancelWithOrder(
  ctx: Context,
  row: LmuRequestRow,
  order_id: number,
  remark: string,
): Promise<void> {
  if (!isStaff(ctx.actor))
    refuse(`${row.order_number} is issued for it, so only the estate's staff can cancel it`);
  authorize(ctx.actor, 'lmu_approval_request:update', row);
  authorize(ctx.actor, 'order:update', row);
  const order = await lockRecord(ctx, 'orders', { id: order_id });
  await applyMove(ctx, order, 'Cancelled', { remark, changes: { cancel_remark: remark } });
}

export async function moveRequest(
  ctx: Context,
  { id, version, status, remark }: ParsedInputOf<typeof lmuRequestsApi.setStatus>,
): Promise<void> {
  const row = await requestList.one(ctx, { id });
  if (row.status === status || row.status === 'Cancelled') refuse(`It is ${row.status} already`);
  if (status === 'Approved' || status === 'Rejected') {
    await lockRecord(ctx, 'lmu_requests', { id, version });
    return decideOn(ctx, asDocument(row), { decision: status, remark });
  }
  if (status === 'Submitted') return submitRequest(ctx, await lockToEdit(ctx, { id, version }));

  const reason = status === 'Cancelled' ? (remark ?? refuse('Give a reason', 'remark')) : null;
  if (reason && row.order_id) return cancelWithOrder(ctx, row, row.order_id, reason);
  const request = await lockRequest(ctx, { id, version });
  if (request.status !== row.status) refuse(`It has just become ${request.status}. Look at it again`);
  if (!reason && request.status !== 'Submitted') refuse('Only a Submitted request can be withdrawn');
  await withdrawApproval(ctx, asDocument(request));
  if (reason) return markCancelled(ctx, request, reason);
  await updateRecord(ctx, 'lmu_requests', { id }, { status: 'Draft' });
  await logActivity(ctx, 'lmu_requests', id, { action: 'Withdrawn', remark });
}
