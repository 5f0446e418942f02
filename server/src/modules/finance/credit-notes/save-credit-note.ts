import { sumMoney } from '@precinct/shared-api';
import { type CreditLineInput, creditNotesApi } from '@precinct/shared-api/finance';
import {
  type Context,
  defineResource,
  insertRecord,
  insertRecords,
  logActivity,
  nextNumber,
  type Stored,
  syncParts,
  updateRecord,
  updateRecords,
} from '../../../platform';
import { booksOf } from '../../ledger';
import { defineApprovable } from '../documents/define-approvable';
import { authorship, documentDate, ofClientContract } from '../documents/new-document';
import { closePayable, openPayable } from '../payables/payables';
import { creditNoteDetail, creditNoteList } from './credit-note-list';
import { priceCredit, type PricedCreditLine } from './price-credit';

type StoredNote = Stored<'credit_notes'>;

export const creditLinesOf = ({ db }: Context, id: number): Promise<Stored<'credit_note_lines'>[]> =>
  db
    .selectFrom('credit_note_lines')
    .selectAll()
    .where('credit_note_id', '=', id)
    .orderBy('line_number')
    .execute();

async function postCreditNote(
  ctx: Context,
  { id, contract_id, supplier_id, doc_no, doc_date, supplier_ref_no, tax, total }: StoredNote,
): Promise<void> {
  const lines = await creditLinesOf(ctx, id);
  const { accountIds, is_tax_cost } = await openPayable(
    ctx,
    {
      item_type: 'Credit Note',
      document_id: id,
      contract_id,
      supplier_id,
      item_number: doc_no,
      item_date: doc_date,
      due_date: doc_date,
      reference: supplier_ref_no,
      description: lines[0]?.item_description ?? null,
      tax,
      total,
    },
    lines.map(({ item_description, item_amount, item_tax, fm_code_id, account_id }) => ({
      description: item_description,
      amount: item_amount,
      tax: item_tax,
      fm_code_id,
      account_id,
    })),
  );
  await updateRecords(
    ctx,
    'credit_note_lines',
    lines.map((before, at) => ({ before, changes: { account_id: accountIds[at] } })),
  );
  await updateRecord(ctx, 'credit_notes', { id }, { is_tax_cost });
}

export const creditNoteApprovals = defineApprovable({
  type: 'Credit Note',
  table: 'credit_notes',
  api: creditNotesApi,
  list: creditNoteList,
  numberOf: ({ doc_no }) => doc_no,
  summarise: async (ctx, { id, supplier_ref_no }) =>
    `${supplier_ref_no}: ${(await creditLinesOf(ctx, id))[0]?.item_description}`,
  approved: postCreditNote,
  cancelled: (ctx, { id }) => closePayable(ctx, 'Credit Note', id),
});

function totalsOf(lines: PricedCreditLine[]): Pick<StoredNote, 'amount' | 'tax' | 'total'> {
  const [amount, tax] = [
    sumMoney(lines.map((line) => line.item_amount)),
    sumMoney(lines.map((line) => line.item_tax)),
  ];
  return { amount, tax, total: sumMoney([amount, tax]) };
}

/** Gives a locked credit note these details and lines. */
export async function rewriteCreditNote(
  ctx: Context,
  note: StoredNote,
  details: Partial<StoredNote>,
  items: CreditLineInput[],
): Promise<void> {
  const lines = await priceCredit(ctx, { ...note, ...details }, items);
  await syncParts(ctx, 'credit_note_lines', {
    stored: await creditLinesOf(ctx, note.id),
    wanted: lines.map((line) => ({ ...line, credit_note_id: note.id })),
    keyOf: ({ line_number }) => line_number,
    what: 'A line',
  });
  await updateRecord(ctx, 'credit_notes', { id: note.id }, { ...details, ...totalsOf(lines) });
}

export const creditNotes = defineResource(creditNotesApi, {
  table: 'credit_notes',
  list: creditNoteList,
  locate: ofClientContract,
  detail: creditNoteDetail,
  remove: creditNoteApprovals.remove,
  async save(ctx, { client_contract_id: contract_id, pay_to_id: supplier_id, items, ...input }, before) {
    const details = {
      ...input,
      doc_date: await documentDate(ctx, contract_id, input.doc_date ?? before?.doc_date ?? null, 'doc_date'),
    };
    if (before) {
      await creditNoteApprovals.edit(ctx, before.id, (note) => rewriteCreditNote(ctx, note, details, items));
      return before;
    }
    const heading = {
      ...details,
      contract_id,
      supplier_id,
      tax_rounding: (await booksOf(ctx, { contract_id })).tax_rounding,
    };
    const lines = await priceCredit(ctx, heading, items);
    const doc_no = await nextNumber(ctx, 'CN', details.doc_date);
    const note = await insertRecord(ctx, 'credit_notes', {
      ...heading,
      ...totalsOf(lines),
      ...authorship(ctx),
      doc_no,
      status: 'Draft',
    });
    await insertRecords(
      ctx,
      'credit_note_lines',
      lines.map((line) => ({ ...line, credit_note_id: note.id })),
    );
    await logActivity(ctx, 'credit_notes', note.id, { action: 'Drafted' });
    return note;
  },
});
