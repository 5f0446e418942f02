import { addDecimals, compareDecimals, isZero, sumMoney } from '@precinct/shared-api';
import {
  type Context,
  copyAttachments,
  filesOf,
  groupBy,
  logActivity,
  notFound,
  refuse,
  type SystemContext,
  tryOrUndo,
  updateRecord,
} from '../../../platform';
import { bookInvoice, creditNotes } from '../../finance';
import { currentFindings, itemsBehind, type StoredDocument } from './document-findings';
import { type DocumentLine, documentLines } from './document-list';

/** One entry for each of the orders' lines, because a document may give one several times, such as for two days. */
export function byOrderItem(lines: DocumentLine[]): { order_item_id: number; quantity: string }[] {
  return groupBy(lines, ({ order_item_id }) => order_item_id).map((same) => ({
    order_item_id:
      same[0].order_item_id ?? refuse(`A variation has removed line ${same[0].line_number} from the order`),
    quantity: same.map(({ quantity }) => quantity).reduce(addDecimals),
  }));
}

async function markBooked(
  ctx: Context,
  document: StoredDocument,
  table: 'ap_invoices' | 'credit_notes',
  id: number,
  number: string,
): Promise<void> {
  const link = table === 'ap_invoices' ? { ap_invoice_id: id } : { credit_note_id: id };
  await updateRecord(
    ctx,
    'incoming_documents',
    { id: document.id },
    { ...link, was_booked: true, status_remark: null },
  );
  await logActivity(ctx, 'incoming_documents', document.id, { action: `Booked as ${number}` });
  const files = await filesOf(ctx, 'incoming_documents', [document.id]);
  await copyAttachments(
    ctx,
    files.map((file) => file.id),
    { attachable_type: table, attachable_id: id },
  );
}

async function bookNow(ctx: Context, document: StoredDocument): Promise<void> {
  const lines = await documentLines(ctx, document.id);
  const items = await itemsBehind(ctx, document, lines);
  const billed = byOrderItem(lines);
  for (const { order_item_id, quantity } of billed) {
    const { needs_dorj, order_number, order_status, qty_delivered, qty_booked } =
      items.find((item) => item.order_item_id === order_item_id) ?? notFound('order line');
    if (!needs_dorj && order_status !== 'Verified') refuse(`Waits for ${order_number} to be Verified`);
    if (needs_dorj && compareDecimals(addDecimals(qty_booked, quantity), qty_delivered) > 0)
      refuse(`Waits for the DORJs of ${order_number} to be endorsed`);
  }
  const blocking = (await currentFindings(ctx, document, lines)).find(({ is_blocking }) => is_blocking);
  if (blocking) refuse(`Cannot be booked. ${blocking.message}`);

  const id = await bookInvoice(ctx, {
    client_contract_id: document.contract_id,
    supplier_id: document.supplier_id,
    supplier_invoice_ref_no: document.document_number,
    invoice_date: document.document_date,
    printed_gst: document.gst,
    remark: document.remark,
    accepted_by: document.accepted_by ?? ctx.actor.id,
    lines: billed.map((line) => ({ ...line, tax_version_id: null })),
  });
  const { invoice_number } = await ctx.db
    .selectFrom('ap_invoices')
    .select('invoice_number')
    .where('id', '=', id)
    .executeTakeFirstOrThrow();
  await markBooked(ctx, document, 'ap_invoices', id, invoice_number);
}

/** Makes an accepted invoice an AP invoice, or notes what it waits for. The caller holds its lock. */
export async function bookWhenReady(ctx: Context, document: StoredDocument): Promise<void> {
  const status_remark = await tryOrUndo(ctx, () => bookNow(ctx, document));
  if (status_remark && status_remark !== document.status_remark)
    await updateRecord(ctx, 'incoming_documents', { id: document.id }, { status_remark });
}

/** The documents on an order that have not had their effect, locked. The caller holds the order's lock. */
export function openDocumentsOn({ db }: SystemContext, orderId: number): Promise<StoredDocument[]> {
  return db
    .selectFrom('incoming_documents')
    .selectAll()
    .where(
      'id',
      'in',
      db.selectFrom('incoming_document_lines').select('incoming_document_id').where('order_id', '=', orderId),
    )
    .where('status', 'in', ['Draft', 'Accepted'])
    .where('was_booked', '=', false)
    .orderBy('id')
    .forUpdate()
    .execute();
}

export async function bookWaitingInvoices(ctx: Context, orderId: number): Promise<void> {
  for (const document of await openDocumentsOn(ctx, orderId))
    if (document.document_type === 'Invoice' && document.status === 'Accepted')
      await bookWhenReady(ctx, document);
}

/** It becomes a Draft credit note, so whoever accepts it must be allowed to make one. */
export async function bookCreditNote(
  ctx: Context,
  document: StoredDocument,
  lines: DocumentLine[],
): Promise<void> {
  const credited = groupBy(
    lines.filter(({ net_amount }) => !isZero(net_amount)),
    (line) => line.ap_invoice_line_id ?? -line.id,
  );
  const note = await creditNotes.create(ctx, {
    client_contract_id: document.contract_id,
    pay_to_id: document.supplier_id,
    doc_date: document.document_date,
    supplier_ref_no: document.document_number,
    printed_gst: document.gst,
    remark: document.remark,
    items: credited.map((same) => ({
      ap_invoice_line_id: same[0].ap_invoice_line_id,
      item_description: same[0].description.slice(0, 500),
      item_amount: sumMoney(same.map(({ net_amount }) => net_amount)),
    })),
  });
  await markBooked(ctx, document, 'credit_notes', note.id, note.doc_no);
}
