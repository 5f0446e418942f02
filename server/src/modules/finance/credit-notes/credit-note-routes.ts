import { formatDate, type Option } from '@precinct/shared-api';
import { creditNoteLinesApi, creditNotesApi } from '@precinct/shared-api/finance';
import { sql } from 'kysely';
import {
  defineList,
  given,
  holds,
  isStaff,
  lookUp,
  printTable,
  requireContract,
  type Route,
  route,
  type TableColumn,
} from '../../../platform';
import { printDocument } from '../documents/print-document';
import { creditLineRows, creditNoteList } from './credit-note-list';
import { type CreditableLine, creditableLines } from './price-credit';
import { creditLinesOf, creditNoteApprovals, creditNotes, rewriteCreditNote } from './save-credit-note';

const lineList = defineList(creditNoteLinesApi.list, (_, { credit_note_id }) =>
  creditLineRows(credit_note_id),
);

const COLUMNS: TableColumn[] = [
  { key: 'item_doc_no', label: 'Invoice', kind: 'text', width: 76 },
  { key: 'item_description', label: 'Description', kind: 'text', width: 210 },
  { key: 'item_amount', label: 'Amount', kind: 'money', width: 66 },
  { key: 'item_tax', label: 'GST', kind: 'money', width: 55 },
  { key: 'item_total', label: 'Total', kind: 'money', width: 66 },
];

export const creditNoteRoutes: Route[] = [
  ...creditNotes.routes,
  ...creditNoteApprovals.routes,
  route(creditNotesApi.pdf, async (ctx, key) => {
    const note = await creditNotes.get(ctx, key);
    return printDocument(ctx, {
      title: 'Credit note',
      number: note.doc_no,
      document: note,
      facts: [
        ['Date', formatDate(note.doc_date)],
        ['Supplier', note.pay_to_name],
        ["Supplier's no.", note.supplier_ref_no],
        ['Remark', note.remark],
        ['Prepared by', note.created_by_name],
      ],
      lines: printTable(COLUMNS, note.items),
      sums: [
        ['Amount', note.amount],
        ['GST', note.tax],
        ['Total', note.total],
      ],
      approvedAs: 'Credit Note',
    });
  }),
  route(creditNotesApi.invoiceLines, async (ctx, { contract_id, supplier_id, ap_invoice_id, ...query }) => {
    await requireContract(ctx, contract_id);
    const mayRead = isStaff(ctx.actor) && holds(ctx.actor, 'credit_note:read', { contract_id });
    return lookUp(
      ctx,
      sql<Option & CreditableLine>`(
      select *, invoice_number || ' ' || description as name, supplier_invoice_ref_no as detail from ${creditableLines({ contract_id, supplier_id })} lines
      where ${sql.lit(mayRead)} and ${given('ap_invoice_id', ap_invoice_id)} and (creditable_amount > 0 or ${sql.lit(query.id !== undefined)})
    )`,
      query,
    );
  }),
  route(creditNoteLinesApi.list, async (ctx, input) => {
    await creditNoteList.one(ctx, { id: input.credit_note_id });
    return lineList.page(ctx, input);
  }),
  // A printed GST figure was that of the old lines, so these two drop it.
  route(creditNoteLinesApi.create, async (ctx, { credit_note_id: id, items }) => {
    await creditNoteApprovals.edit(ctx, id, async (note) =>
      rewriteCreditNote(ctx, note, { printed_gst: null }, [...(await creditLinesOf(ctx, id)), ...items]),
    );
    return creditNotes.get(ctx, { id });
  }),
  route(creditNoteLinesApi.delete, (ctx, input) =>
    creditNoteApprovals.removeLines(ctx, input.credit_note_id, [lineList, input], async (note, removedIds) =>
      rewriteCreditNote(
        ctx,
        note,
        { printed_gst: null },
        (await creditLinesOf(ctx, note.id)).filter(({ id }) => !removedIds.includes(id)),
      ),
    ),
  ),
];
