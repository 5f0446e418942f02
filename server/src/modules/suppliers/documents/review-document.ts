import type { BulkResult, ParsedInputOf } from '@precinct/shared-api';
import type { incomingDocumentsApi } from '@precinct/shared-api/suppliers';
import {
  type Finding,
  incomingAllowances,
  type IncomingDocument,
  whyNotMoved,
} from '@precinct/shared-api/suppliers';
import {
  attachFiles,
  authorize,
  type Context,
  eachOrSkip,
  isStaff,
  lockRecord,
  logActivity,
  refuse,
  STAFF_ONLY,
  type Subscription,
  updateRecord,
  whyNotAllowed,
} from '../../../platform';
import { recordFittedParts } from '../../lifts';
import { deliverByDorj, linesSettled, orderMoved, verifyIfDelivered } from '../../orders';
import { documentNotices } from '../notices/lmu-notices';
import {
  bookCreditNote,
  bookWaitingInvoices,
  bookWhenReady,
  byOrderItem,
  openDocumentsOn,
} from './book-document';
import { currentFindings, itemsBehind, type StoredDocument } from './document-findings';
import { documentDetail, type DocumentLine, documentLines, documentList, placeOf } from './document-list';

/** Its orders are locked first, as they are when one of them moves and its documents follow. */
async function lockDocument(ctx: Context, id: number): Promise<StoredDocument> {
  const orders = ctx.db
    .selectFrom('incoming_document_lines')
    .select('order_id')
    .where('incoming_document_id', '=', id);
  await ctx.db
    .selectFrom('orders')
    .select('id')
    .where('id', 'in', orders)
    .orderBy('id')
    .forNoKeyUpdate()
    .execute();
  return lockRecord(ctx, 'incoming_documents', { id });
}

async function passCheck(ctx: Context, document: StoredDocument, lines: DocumentLine[]): Promise<Finding[]> {
  const findings = await currentFindings(ctx, document, lines);
  const blocking = findings.find(({ is_blocking }) => is_blocking);
  if (!blocking) return findings;
  const where = blocking.line_number ? `Line ${blocking.line_number}: ` : '';
  return refuse(`${where}${blocking.message}. Reject it, so that the supplier can correct it`);
}

async function accept(ctx: Context, before: StoredDocument, remark: string | null): Promise<void> {
  const { id } = before;
  const lines = await documentLines(ctx, id);
  const findings = await passCheck(ctx, before, lines);
  const document = await updateRecord(
    ctx,
    'incoming_documents',
    { id },
    { status: 'Accepted', accepted_by: ctx.actor.id, findings },
  );
  await logActivity(ctx, 'incoming_documents', id, { action: 'Accepted', remark });
  if (document.document_type === 'Invoice') await bookWhenReady(ctx, document);
  if (document.document_type === 'Credit Note') await bookCreditNote(ctx, document, lines);
  await documentNotices.send(ctx, 'document_accepted', [id], remark);
}

async function reject(
  ctx: Context,
  document: StoredDocument,
  remark: string,
  is_withdrawn = false,
): Promise<void> {
  const { id } = document;
  const findings = await currentFindings(ctx, document, await documentLines(ctx, id));
  await updateRecord(
    ctx,
    'incoming_documents',
    { id },
    { status: 'Rejected', status_remark: remark, is_withdrawn, findings },
  );
  await logActivity(ctx, 'incoming_documents', id, {
    action: is_withdrawn ? 'Withdrawn' : 'Rejected',
    remark,
  });
  if (!is_withdrawn) await documentNotices.send(ctx, 'document_rejected', [id], remark);
}

/** It writes the delivery order and the part history, and the order and its invoices follow. */
async function endorse(ctx: Context, document: StoredDocument, remark: string | null): Promise<void> {
  const { id, contract_id, supplier_id, document_number: number, document_date: date } = document;
  const lines = await documentLines(ctx, id);
  const findings = await passCheck(ctx, document, lines);
  const order = await lockRecord(ctx, 'orders', { id: lines[0]?.order_id ?? 0 });
  const delivered = byOrderItem(lines).map(({ order_item_id, quantity }) => ({
    order_item_id,
    delivered_quantity: quantity,
  }));
  const delivery = await deliverByDorj(ctx, order, { number, date, lines: delivered });
  await updateRecord(
    ctx,
    'incoming_documents',
    { id },
    { status: 'Endorsed', was_booked: true, delivery_order_id: delivery.id, findings },
  );
  await logActivity(ctx, 'incoming_documents', id, {
    action: `Endorsed, and delivered as ${delivery.do_number}`,
    remark,
  });

  const items = await itemsBehind(ctx, document, lines);
  const parts = lines.flatMap(
    ({ sor_item_id, part_location_id, quantity, replacement_date, order_item_id }) => {
      const unit_price = items.find((item) => item.order_item_id === order_item_id)?.unit_price;
      return sor_item_id && unit_price
        ? { sor_item_id, part_location_id, quantity, unit_price, replacement_date: replacement_date ?? date }
        : [];
    },
  );
  if (order.equipment_id) {
    const work = {
      contract_id,
      supplier_id,
      equipment_id: order.equipment_id,
      order_id: order.id,
      description: `DORJ ${number}`,
    };
    await recordFittedParts(ctx, work, parts);
  }
  await verifyIfDelivered(ctx, order.id, document.created_at);
  await bookWaitingInvoices(ctx, order.id);
  await documentNotices.send(ctx, 'dorj_endorsed', [id], remark);
}

type Review = ParsedInputOf<typeof incomingDocumentsApi.setStatus> & { files?: File[] };

export function reviewDocuments(
  ctx: Context,
  { status, remark, files = [], ...selection }: Review,
): Promise<BulkResult> {
  const reason = status === 'Rejected' ? (remark ?? refuse('Give a reason for rejecting', 'remark')) : '';
  const act = {
    Accepted: (document: StoredDocument) => accept(ctx, document, remark),
    Rejected: (document: StoredDocument) => reject(ctx, document, reason),
    Endorsed: (document: StoredDocument) => endorse(ctx, document, remark),
  }[status];

  return documentList.bulk(ctx, selection, {
    whyNot: (row) =>
      isStaff(ctx.actor) ? whyNotAllowed(ctx.actor, incomingAllowances[status], placeOf(row)) : STAFF_ONLY,
    run: (rows) =>
      eachOrSkip(
        ctx,
        rows,
        ({ document_number }) => document_number,
        async ({ id }) => {
          const document = await lockDocument(ctx, id);
          const whyNot = whyNotMoved(await documentList.one(ctx, { id }), status);
          if (whyNot) refuse(whyNot);
          await attachFiles(
            ctx,
            { attachable_type: 'incoming_documents', attachable_id: id },
            files.map((file) => ({ file, type: null })),
          );
          await act(document);
        },
      ),
  });
}

export async function withdrawDocument(
  ctx: Context,
  { id, remark }: { id: number; remark: string },
): Promise<IncomingDocument> {
  authorize(ctx.actor, 'incoming_documents:create', placeOf(await documentList.one(ctx, { id })));
  const document = await lockDocument(ctx, id);
  if (document.status !== 'Draft') refuse(`It is ${document.status}, so it can no longer be withdrawn`);
  if (isStaff(ctx.actor) && document.created_by !== ctx.actor.id)
    refuse('Only its sender withdraws a document. Reject it instead');
  await reject(ctx, document, remark, true);
  return documentDetail(ctx, { id });
}

export const followDocumentOrders: Subscription[] = [
  orderMoved.subscribe(async (ctx, { order }) => {
    if (order.order_status === 'Verified') return bookWaitingInvoices(ctx, order.id);
    if (order.order_status !== 'Cancelled') return;
    for (const document of await openDocumentsOn(ctx, order.id))
      await reject(ctx, document, `${order.order_number} was cancelled`);
  }),
  linesSettled.subscribe((ctx, { order_id }) => bookWaitingInvoices(ctx, order_id)),
];
