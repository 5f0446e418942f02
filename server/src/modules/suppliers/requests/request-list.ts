import {
  editableRequestStatuses,
  type LmuRequest,
  type LmuRequestLine,
  lmuRequestsApi,
  type LmuRequestStatus,
} from '@precinct/shared-api/suppliers';
import { type SelectQueryBuilder, sql } from 'kysely';
import {
  type AttachmentOwner,
  type Context,
  type Db,
  defineList,
  filesOf,
  given,
  type Stored,
  type SystemContext,
  timelineOf,
} from '../../../platform';
import { awaitsActor } from '../../approvals';
import { inDealings } from '../dealings';
import { LIFT } from '../lifts';
import { requestFindings } from './request-findings';

export type StoredRequest = Stored<'lmu_requests'>;

export const asDocument = ({
  id,
}: {
  id: number;
}): { document_type: 'LMU Request'; document_id: number } => ({
  document_type: 'LMU Request',
  document_id: id,
});

export const requestList = defineList(lmuRequestsApi.list, (ctx, params) =>
  ctx.db
    .selectFrom('lmu_requests as own')
    .innerJoin('contracts', 'contracts.id', 'own.contract_id')
    .innerJoin('organizations as client', 'client.id', 'contracts.client_id')
    .innerJoin('organizations as supplier', 'supplier.id', 'own.supplier_id')
    .innerJoin('equipment', 'equipment.id', 'own.equipment_id')
    .innerJoin('properties', 'properties.id', 'own.property_id')
    .leftJoin('defect_reports as defect', 'defect.id', 'own.defect_report_id')
    .leftJoin('orders', 'orders.id', 'own.order_id')
    .selectAll('own')
    .select([...LIFT, 'defect_number', 'order_number', 'order_status'])
    .select(sql<number>`jsonb_array_length(own.findings)`.as('finding_count'))
    .where(inDealings(ctx.actor, 'lmu_approval_request:read', 'own', 'properties.lft'))
    .where(given('own.contract_id', params.contract_id))
    .$if(params.approval === 'awaiting', (query) => query.where(awaitsActor(ctx, 'LMU Request', 'own.id'))),
);

export type RequestLine = LmuRequestLine & Stored<'lmu_request_lines'>;

/** The caller has checked that the request is in scope. */
export function lineRows(
  db: Db,
  requestId: number,
): SelectQueryBuilder<{ lines: RequestLine }, 'lines', RequestLine> {
  const lines = db
    .selectFrom('lmu_request_lines as line')
    .innerJoin('sor_items', 'sor_items.id', 'line.sor_item_id')
    .leftJoin('part_locations', 'part_locations.id', 'line.part_location_id')
    .selectAll('line')
    .select(['sor_code', 'part_locations.name as replaced_location'])
    .where('lmu_approval_request_id', '=', requestId);
  return db.selectFrom(lines.as('lines')).selectAll().$castTo<RequestLine>();
}

export const linesOf = ({ db }: SystemContext, requestId: number): Promise<RequestLine[]> =>
  lineRows(db, requestId).orderBy('line_number').execute();

/** Until it is decided, the check is made afresh. Afterwards it shows what the approver saw. */
export async function requestDetail(ctx: Context, { id }: { id: number }): Promise<LmuRequest> {
  const request = await requestList.one(ctx, { id });
  const line_items = await linesOf(ctx, id);
  const isOpen = request.status !== 'Approved' && request.status !== 'Cancelled';
  const findings = isOpen ? await requestFindings(ctx, request, line_items) : request.findings;
  return {
    ...request,
    line_items,
    findings,
    finding_count: findings.length,
    photos: await filesOf(ctx, 'lmu_requests', [id]),
    timeline: await timelineOf(ctx, 'lmu_requests', id),
  };
}

export const whyNotEdited = ({ status }: { status: LmuRequestStatus }): string | undefined =>
  editableRequestStatuses.includes(status)
    ? undefined
    : status === 'Submitted'
      ? 'It waits for approval. Withdraw it to change it'
      : `It is ${status}, so it can no longer change`;

export const requestAttachments: AttachmentOwner = {
  table: 'lmu_requests',
  changePermission: 'lmu_approval_request:update',
  async find(ctx, id) {
    const row = await requestList.one(ctx, { id });
    return { ...row, whyLocked: whyNotEdited(row) };
  },
};
