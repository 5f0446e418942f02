import { compareDecimals, formatDate, formatMoney, leastMoney, limits } from '@precinct/shared-api';
import type { CreditLineInput } from '@precinct/shared-api/finance';
import { type RawBuilder, sql } from 'kysely';
import { type Context, refuse, requireReferences, type Stored, withIds } from '../../../platform';
import { booksOf } from '../../ledger';
import { requirePayee } from '../payees/require-payee';
import { taxFinder } from '../tax/tax-finder';
import { withPrintedGst, workOutGst } from '../tax/work-out-gst';

type Note = Pick<
  Stored<'credit_notes'>,
  'contract_id' | 'supplier_id' | 'doc_date' | 'printed_gst' | 'tax_rounding'
> & { id?: number };
export type PricedCreditLine = Omit<Stored<'credit_note_lines'>, 'id' | 'version' | 'credit_note_id'>;

export interface CreditableLine extends Pick<
  PricedCreditLine,
  'fm_code_id' | 'account_id' | 'tax_version_id' | 'tax_rate'
> {
  id: number;
  ap_invoice_id: number;
  invoice_number: string;
  invoice_date: string;
  supplier_invoice_ref_no: string;
  description: string;
  creditable_amount: string;
  creditable_tax: string;
}

/** The lines of a supplier's verified invoices, with what other credit notes have left of them. */
export const creditableLines = ({
  id = 0,
  contract_id,
  supplier_id,
}: Pick<Note, 'id' | 'contract_id' | 'supplier_id'>): RawBuilder<CreditableLine> => sql<CreditableLine>`(
  select line.id, ap_invoice_id, invoice_number, invoice_date, supplier_invoice_ref_no, item.description, item.fm_code_id, account_id, tax_version_id, tax_rate,
    billable_amount - credited.amount as creditable_amount, greatest(billable_tax_amount - credited.tax, 0.00) as creditable_tax
  from ap_invoice_lines line
  join ap_invoices invoice on invoice.id = ap_invoice_id
  join order_items item on item.id = order_item_id
  cross join lateral (
    select coalesce(sum(item_amount), 0) as amount, coalesce(sum(item_tax), 0) as tax
    from credit_note_lines join credit_notes note on note.id = credit_note_id
    where ap_invoice_line_id = line.id and note.status <> 'Cancelled' and note.id <> ${id}
  ) credited
  where contract_id = ${contract_id} and supplier_id = ${supplier_id} and status in ('Verified', 'In Payment', 'Paid')
)`;

/** With their invoices locked, so that neither an edit nor another credit note can change what is left. */
async function lockCredited({ db }: Context, note: Note, ids: number[]): Promise<CreditableLine[]> {
  await sql`
    select from ap_invoices where id in (select ap_invoice_id from ap_invoice_lines where ${withIds(ids, 'ap_invoice_lines.id')})
    and contract_id = ${note.contract_id} order by id for no key update
  `.execute(db);
  return (
    await sql<CreditableLine>`select * from ${creditableLines(note)} lines where ${withIds(ids)}`.execute(db)
  ).rows;
}

export async function priceCredit(
  ctx: Context,
  note: Note,
  items: CreditLineInput[],
): Promise<PricedCreditLine[]> {
  if (items.length === 0) refuse('Keep at least one line, or cancel the credit note', 'items');
  if (items.length > limits.documentLines) refuse(`Use at most ${limits.documentLines} lines`, 'items');
  const ids = items.flatMap(({ ap_invoice_line_id }) => ap_invoice_line_id ?? []);
  if (new Set(ids).size < ids.length) refuse("An invoice's line can be on a credit note only once", 'items');
  const taxOf = await taxFinder(ctx, await requirePayee(ctx, note), note.doc_date);
  const credited = await lockCredited(ctx, note, ids);
  for (const fm_code_id of new Set(items.map((item) => item.fm_code_id)))
    await requireReferences(ctx, note.contract_id, { items: fm_code_id }, { items: 'fm_codes' });

  const lines = items.map(({ ap_invoice_line_id, item_description, item_amount: amount, ...item }, at) => {
    if (ap_invoice_line_id === null) {
      const description =
        item_description ??
        refuse("Choose an invoice's line, or describe what is credited", `items.${at}.item_description`);
      return {
        ...taxOf(item.tax_version_id, `items.${at}.tax_version_id`),
        amount,
        description,
        fm_code_id: item.fm_code_id,
        account_id: null,
        source: undefined,
      };
    }
    const source =
      credited.find(({ id }) => id === ap_invoice_line_id) ??
      refuse("Choose a line of one of this supplier's verified invoices", `items.${at}.ap_invoice_line_id`);
    if (compareDecimals(amount, source.creditable_amount) > 0)
      refuse(
        `Only ${formatMoney(source.creditable_amount)} of that line of ${source.invoice_number} can still be credited`,
        `items.${at}.item_amount`,
      );
    if (source.invoice_date > note.doc_date)
      refuse(
        `${source.invoice_number} is dated ${formatDate(source.invoice_date)}, after this credit note`,
        'doc_date',
      );
    return { ...source, amount, description: item_description ?? source.description, source };
  });

  // A line that is credited in full gives back exactly the GST that was booked on it.
  const ours = workOutGst(lines, note.tax_rounding).map((tax, at) => {
    const { source, amount = '0' } = lines[at] ?? {};
    if (!source) return tax;
    return compareDecimals(amount, source.creditable_amount) === 0
      ? source.creditable_tax
      : leastMoney(tax, source.creditable_tax);
  });
  const taxes = withPrintedGst(lines, ours, note.printed_gst, (await booksOf(ctx, note)).tax_tolerance);
  return lines.map(
    ({ source, description, fm_code_id, account_id, tax_version_id, tax_rate, amount }, at) => ({
      fm_code_id,
      account_id,
      tax_version_id,
      tax_rate,
      line_number: at + 1,
      ap_invoice_line_id: source?.id ?? null,
      item_description: description,
      item_amount: amount,
      item_tax: taxes[at] ?? '0.00',
    }),
  );
}
