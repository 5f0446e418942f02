import type { BulkResult, ParsedInputOf, Permission } from '@precinct/shared-api';
import type { lmuRequestsApi } from '@precinct/shared-api/suppliers';
import { type LmuLineInput, type LmuRequest } from '@precinct/shared-api/suppliers';
import {
  attachFiles,
  authorize,
  type Context,
  copyAttachments,
  deleteOrRefuse,
  eachOrSkip,
  filesOf,
  insertRecord,
  lockRecord,
  logActivity,
  nextNumber,
  refuse,
  syncParts,
  todayAt,
  updateRecord,
  whyNoneAllowed,
  whyNotAllowed,
} from '../../../platform';
import { approvalRequestsOf } from '../../approvals';
import { requireDealings } from '../dealings';
import { defectList, setDefectStatus } from '../defects/defect-reports';
import { requireLift } from '../lifts';
import { releaseDefect, submitRequest } from './move-request';
import { priceRequest, type RequestKey, requestTotals } from './price-request';
import { requestFindings } from './request-findings';
import { asDocument, requestDetail, requestList, type StoredRequest, whyNotEdited } from './request-list';

type Subject = { equipment_id: number; supplier_id: number | null };

/** Where a request for this lift would stand, once it is known that the actor may make one there. */
export async function placeRequest(
  ctx: Context,
  subject: Subject,
  permissions: Permission[],
): Promise<RequestKey> {
  const { id: equipment_id, contract_id, property_id, lft } = await requireLift(ctx, subject.equipment_id);
  const reason = whyNoneAllowed(ctx.actor, permissions, { contract_id, lft });
  if (reason) refuse(reason);
  const { supplier_id, today } = await requireDealings(ctx, contract_id, subject.supplier_id);
  return { contract_id, supplier_id, equipment_id, property_id, request_date: today };
}

/** A request that the actor may change, held as it is until the transaction ends. */
export async function lockRequest(
  ctx: Context,
  key: { id: number; version?: number },
): Promise<StoredRequest> {
  authorize(ctx.actor, 'lmu_approval_request:update', await requestList.one(ctx, { id: key.id }));
  return lockRecord(ctx, 'lmu_requests', key);
}

export async function lockToEdit(
  ctx: Context,
  key: { id: number; version?: number },
): Promise<StoredRequest> {
  const request = await lockRequest(ctx, key);
  const reason = whyNotEdited(request);
  return reason ? refuse(reason) : request;
}

/** Gives a locked request these lines. One that has an `id` keeps it, and the others take the place of those that have none. */
export async function writeLines(
  ctx: Context,
  request: StoredRequest,
  wanted: (LmuLineInput & { id?: number })[],
): Promise<StoredRequest> {
  const lines = await priceRequest(ctx, request, wanted);
  const stored = await ctx.db
    .selectFrom('lmu_request_lines')
    .selectAll()
    .where('lmu_approval_request_id', '=', request.id)
    .execute();
  const placeOf = new Map(wanted.flatMap(({ id }, at) => (id ? [[id, at + 1] as const] : [])));
  await syncParts(ctx, 'lmu_request_lines', {
    stored,
    wanted: lines.map((line) => ({ ...line, lmu_approval_request_id: request.id })),
    keyOf: ({ id, line_number }) => (id && placeOf.size > 0 ? (placeOf.get(id) ?? -id) : line_number),
    what: 'A line',
  });
  const findings = await requestFindings(ctx, request, lines);
  return updateRecord(ctx, 'lmu_requests', { id: request.id }, { ...requestTotals(lines), findings });
}

function attachPhotos(ctx: Context, id: number, photos: File[]): Promise<number[]> {
  return attachFiles(
    ctx,
    { attachable_type: 'lmu_requests', attachable_id: id },
    photos.map((file) => ({ file, type: null })),
  );
}

async function takeDefect(ctx: Context, id: number, request: StoredRequest): Promise<void> {
  const { equipment_id, supplier_id } = await defectList.one(ctx, { id });
  if (equipment_id !== request.equipment_id || supplier_id !== request.supplier_id)
    refuse('That defect report is of another lift or supplier', 'defect_report_id');
  const { status, defect_number } = await lockRecord(ctx, 'defect_reports', { id });
  if (status !== 'Open') refuse(`${defect_number} is ${status}`, 'defect_report_id');
  await updateRecord(ctx, 'lmu_requests', { id: request.id }, { defect_report_id: id });
  await setDefectStatus(ctx, id, 'Requested', { action: `${request.approval_request_number} drafted` });
  const photos = await filesOf(ctx, 'defect_reports', [id]);
  await copyAttachments(
    ctx,
    photos.map((photo) => photo.id),
    { attachable_type: 'lmu_requests', attachable_id: request.id },
  );
}

export async function createRequest(
  ctx: Context,
  {
    line_items,
    status,
    defect_report_id,
    photos = [],
    ...input
  }: ParsedInputOf<typeof lmuRequestsApi.create> & { photos?: File[] },
): Promise<LmuRequest> {
  const key = await placeRequest(ctx, input, ['lmu_approval_request:create']);
  const draft = await insertRecord(ctx, 'lmu_requests', {
    ...key,
    approval_request_number: await nextNumber(ctx, 'LMU', key.request_date),
    status: 'Draft',
    description: input.description,
    requested_name: input.requested_name ?? ctx.actor.name,
    requested_contact_no: input.requested_contact_no,
    created_by: ctx.actor.id,
  });
  if (defect_report_id) await takeDefect(ctx, defect_report_id, draft);
  const request = await writeLines(ctx, draft, line_items);
  await attachPhotos(ctx, request.id, photos);
  await (status === 'Submitted'
    ? submitRequest(ctx, request)
    : logActivity(ctx, 'lmu_requests', request.id, { action: 'Drafted' }));
  return requestDetail(ctx, request);
}

export async function updateRequest(
  ctx: Context,
  {
    id,
    version,
    line_items,
    status,
    photos,
    requested_name,
    ...details
  }: ParsedInputOf<typeof lmuRequestsApi.update>,
): Promise<LmuRequest> {
  const before = await lockToEdit(ctx, { id, version });
  const request_date = line_items ? await todayAt(ctx, before.contract_id) : before.request_date;
  const edited = await updateRecord(
    ctx,
    'lmu_requests',
    { id },
    { ...details, request_date, requested_name: requested_name ?? before.requested_name },
  );
  const request = line_items ? await writeLines(ctx, edited, line_items) : edited;
  await attachPhotos(ctx, id, photos);
  await logActivity(ctx, 'lmu_requests', id, { action: 'Edited' });
  if (status) await submitRequest(ctx, request);
  return requestDetail(ctx, { id });
}

export function deleteRequests(
  ctx: Context,
  selection: ParsedInputOf<typeof lmuRequestsApi.delete>,
): Promise<BulkResult> {
  return requestList.bulk(ctx, selection, {
    whyNot: (row) => whyNotAllowed(ctx.actor, 'lmu_approval_request:delete', row),
    run: (rows) =>
      eachOrSkip(
        ctx,
        rows,
        ({ approval_request_number }) => approval_request_number,
        async ({ id }) => {
          const request = await lockRecord(ctx, 'lmu_requests', { id });
          if (request.status !== 'Draft' || (await approvalRequestsOf(ctx, asDocument(request))).length > 0)
            refuse('Only a Draft that was never submitted can be deleted. Cancel any other');
          await deleteOrRefuse(ctx, 'lmu_requests', [request], 'It');
          await releaseDefect(ctx, request, 'deleted');
        },
      ),
  });
}
