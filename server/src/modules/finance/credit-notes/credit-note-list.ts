import {
  type CreditNote,
  type CreditNoteLine,
  type CreditNoteRow,
  creditNotesApi,
  type RelatedDocument,
} from '@precinct/shared-api/finance';
import { type RawBuilder, sql } from 'kysely';
import { type Context, defineList, onWholeContract, timelineOf } from '../../../platform';
import { journalsOf } from '../../ledger';
import { currentApprover, documentRows, inQueue } from '../documents/document-rows';
import { drawsOf, outstandingOf } from '../payables/draws';

export const creditNoteList = defineList(creditNotesApi.list, (ctx, { approval }) =>
  documentRows<CreditNoteRow & Pick<CreditNote, 'printed_gst'>>(ctx, {
    table: 'credit_notes',
    permission: 'credit_note:read',
    columns: sql`'Credit Note'::text as doc_type, ${currentApprover('Credit Note')}, ${outstandingOf('Credit Note', 'doc.id')} as outstanding, (
      select string_agg(distinct invoice_number, ', ') from credit_note_lines
      join ap_invoice_lines line on line.id = ap_invoice_line_id join ap_invoices on ap_invoices.id = ap_invoice_id
      where credit_note_id = doc.id
    ) as source`,
    condition: inQueue(ctx, 'Credit Note', approval),
  }),
);

/** The caller has checked that the credit note is in scope. */
export const creditLineRows = (creditNoteId: number): RawBuilder<CreditNoteLine> => sql<CreditNoteLine>`(
  select credit.*, note.contract_id, ap_invoice_id, invoice_number as item_doc_no, fm_code, code as tax_code, item_amount + item_tax as item_total
  from credit_note_lines credit
  join credit_notes note on note.id = credit_note_id
  join tax_versions on tax_versions.id = credit.tax_version_id
  join tax_codes on tax_codes.id = tax_code_id
  left join ap_invoice_lines line on line.id = ap_invoice_line_id
  left join ap_invoices on ap_invoices.id = ap_invoice_id
  left join fm_codes on fm_codes.id = credit.fm_code_id
  where credit_note_id = ${creditNoteId}
)`;

export async function creditNoteDetail(
  ctx: Context,
  row: CreditNoteRow & Pick<CreditNote, 'printed_gst'>,
): Promise<CreditNote> {
  const { rows: items } =
    await sql<CreditNoteLine>`select * from ${creditLineRows(row.id)} lines order by line_number`.execute(
      ctx.db,
    );
  const { rows: invoices } = await sql<RelatedDocument>`
    select 'Invoice' as document_type, invoice.id as document_id, invoice_number as document_number, invoice_date as document_date, status, sum(item_total) as amount
    from ${creditLineRows(row.id)} credit join ap_invoices invoice on invoice.id = ap_invoice_id
    where ${onWholeContract(ctx.actor, 'ap_invoice:read', 'invoice.contract_id')} group by invoice.id order by invoice.id
  `.execute(ctx.db);
  return {
    ...row,
    items,
    related: [...invoices, ...(await drawsOf(ctx, 'Credit Note', row))],
    journals: await journalsOf(ctx, 'Credit Note', row.id),
    timeline: await timelineOf(ctx, 'credit_notes', row.id),
  };
}
