import {
  type IncomingDocument,
  type IncomingDocumentLine,
  type IncomingDocumentRow,
  incomingDocumentsApi,
} from '@precinct/shared-api/suppliers';
import { sql } from 'kysely';
import {
  type AttachmentOwner,
  type Condition,
  type Context,
  defineList,
  given,
  isStaff,
  type Place,
  type Stored,
  type SystemContext,
  timelineOf,
  withIds,
} from '../../../platform';
import { inDealings } from '../dealings';
import { currentFindings } from './document-findings';

export const ORDER_NUMBERS = sql<string>`(
  select string_agg(distinct order_number, ', ') from incoming_document_lines line
  join orders on orders.id = line.order_id where incoming_document_id = document.id
)`;

const PROGRESS = sql<string>`case
  when is_withdrawn then 'Withdrawn: ' || document.status_remark
  when document.status = 'Rejected' then document.status_remark
  when document.status = 'Draft' then 'Waits for review'
  when delivery.id is not null then 'Delivered as ' || do_number
  when invoice.id is not null then 'Booked as ' || invoice_number
  when note.id is not null then 'Booked as ' || doc_no
  when was_booked then 'What it was booked as is cancelled. Once it is rejected, it can be sent again'
  when document_type = 'DORJ' then 'Waits for endorsement'
  else document.status_remark
end`;

const NEEDS_RESENDING = sql<boolean>`document.status = 'Rejected' and not is_withdrawn and exists (
  select from incoming_document_lines line join orders on orders.id = line.order_id
  where line.incoming_document_id = document.id and order_status not in ('Cancelled', 'Closed') and not exists (
    select from incoming_document_lines other join incoming_documents later on later.id = other.incoming_document_id
    where other.order_id = line.order_id and later.id > document.id and later.document_type = document.document_type
  )
)`;

const ofOrders = (condition: Condition): Condition =>
  sql<boolean>`document.id in (select incoming_document_id from incoming_document_lines where ${condition})`;

export const documentList = defineList(incomingDocumentsApi.list, ({ db, actor }, params) =>
  db
    .selectFrom('incoming_documents as document')
    .innerJoin('contracts', 'contracts.id', 'document.contract_id')
    .innerJoin('organizations as supplier', 'supplier.id', 'document.supplier_id')
    .leftJoin('properties', 'properties.id', 'document.property_id')
    .leftJoin('equipment', 'equipment.id', 'document.equipment_id')
    .leftJoin('batches', 'batches.id', 'document.batch_id')
    .leftJoin('users', 'users.id', 'document.created_by')
    .leftJoin('delivery_orders as delivery', 'delivery.id', 'document.delivery_order_id')
    .leftJoin('ap_invoices as invoice', (join) =>
      join.onRef('invoice.id', '=', 'document.ap_invoice_id').on('invoice.status', '!=', 'Cancelled'),
    )
    .leftJoin('credit_notes as note', (join) =>
      join.onRef('note.id', '=', 'document.credit_note_id').on('note.status', '!=', 'Cancelled'),
    )
    .select([
      'document.id',
      'document.version',
      'document.id as incoming_document_id',
      'document.contract_id',
      'document.supplier_id',
    ])
    .select([
      'document_type',
      'document_number',
      'document_date',
      'document.status',
      'document.remark',
      'document.batch_id',
    ])
    .select([
      'document.net_amount',
      'document.gst',
      'document.total_price',
      'document.submission_mode',
      'document.created_at',
      'document.created_by',
    ])
    .select([
      'contracts.name as contract_name',
      'contracts.code as tc_code',
      'time_zone',
      'supplier.name as lift_company',
    ])
    .select([
      'lft',
      'root_path as address',
      'properties.postal_code',
      'equipment_tag',
      'batch_no',
      'file_name',
      'users.name as submitted_by',
    ])
    .select([
      'invoice.id as ap_invoice_id',
      'note.id as credit_note_id',
      PROGRESS.as('progress'),
      ORDER_NUMBERS.as('wo_number'),
    ])
    .select([
      sql<string | null>`coalesce(do_number, invoice_number, doc_no)`.as('booked_as'),
      sql<number>`jsonb_array_length(document.findings)`.as('finding_count'),
      NEEDS_RESENDING.as('needs_resending'),
    ])
    .where(inDealings(actor, 'incoming_documents:read', 'document', 'properties.lft'))
    .where(given('document.contract_id', params.contract_id))
    .where(given('document.batch_id', params.batch_id))
    .where(given('document.status', params.endorsed_dorjs ? 'Endorsed' : undefined))
    .$if(params.order_id !== undefined, (query) => query.where(ofOrders(given('order_id', params.order_id)))),
);

export const placeOf = ({ contract_id, lft }: IncomingDocumentRow): Place => ({
  contract_id,
  lft: lft ?? undefined,
});

export type DocumentLine = IncomingDocumentLine & Stored<'incoming_document_lines'>;

export function documentLines({ db }: SystemContext, id: number): Promise<DocumentLine[]> {
  return db
    .selectFrom('incoming_document_lines as line')
    .innerJoin('orders', 'orders.id', 'line.order_id')
    .leftJoin('sor_items', 'sor_items.id', 'line.sor_item_id')
    .leftJoin('part_locations', 'part_locations.id', 'line.part_location_id')
    .selectAll('line')
    .select(['sor_code', 'order_number as wo_number', 'part_locations.name as replaced_location'])
    .where('incoming_document_id', '=', id)
    .orderBy('line_number')
    .execute();
}

export async function documentDetail(ctx: Context, { id }: { id: number }): Promise<IncomingDocument> {
  const row = await documentList.one(ctx, { id });
  const stored = await ctx.db
    .selectFrom('incoming_documents')
    .selectAll()
    .where('id', '=', id)
    .executeTakeFirstOrThrow();
  const lines = await documentLines(ctx, id);
  const findings = await currentFindings(ctx, stored, lines);
  const { rows: related } = await sql<IncomingDocumentRow>`
    select * from ${await documentList.matching(ctx, {})} document
    where id <> ${id} and ${ofOrders(
      withIds(
        lines.map(({ order_id }) => order_id),
        'order_id',
      ),
    )} order by id
  `.execute(ctx.db);
  return {
    ...row,
    lines,
    findings,
    finding_count: findings.length,
    related,
    timeline: await timelineOf(ctx, 'incoming_documents', id),
  };
}

export const documentAttachments: AttachmentOwner = {
  table: 'incoming_documents',
  changePermission: [
    'incoming_documents:create',
    'incoming_documents:allow_accept',
    'incoming_documents:allow_endorse',
  ],
  async find(ctx, id) {
    const row = await documentList.one(ctx, { id });
    const isLocked = row.status === 'Rejected' || (!isStaff(ctx.actor) && row.status !== 'Draft');
    return {
      ...placeOf(row),
      time_zone: row.time_zone,
      whyLocked: isLocked ? `It is ${row.status}, so its files can no longer change` : undefined,
    };
  },
};
