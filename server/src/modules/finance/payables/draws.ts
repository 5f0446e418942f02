import { financeDocuments, type PayableType, type RelatedDocument } from '@precinct/shared-api/finance';
import { type RawBuilder, sql } from 'kysely';
import { type Condition, type Context, holds, isStaff } from '../../../platform';

/** Every line of a voucher or an offset, with its document. */
export const DRAWS: RawBuilder<unknown> = sql`(
  select line.payable_id, line.tax, line.total, line.voucher_id, line.offset_id,
    case when voucher_id is null then 'Offset' else 'Payment' end as document_type, coalesce(voucher_id, offset_id) as document_id,
    coalesce(pv_number, doc_no) as document_number, coalesce(pv_date, doc_date) as document_date,
    coalesce(voucher.status, offsets.status) as status, coalesce(voucher.status, offsets.status) <> 'Cancelled' as is_live,
    coalesce(voucher.status = 'Paid', offsets.status = 'Approved') as has_effect
  from allocations line
  left join payment_vouchers voucher on voucher.id = voucher_id
  left join offsets on offsets.id = offset_id
)`;

/** The numbers of the live vouchers and offsets that draw on a payable. */
export const drawnOn = (payableId: RawBuilder<unknown>): RawBuilder<string | null> => sql<string | null>`(
  select string_agg(document_number, ', ' order by document_number) from ${DRAWS} draw where payable_id = ${payableId} and draw.is_live
)`;

export const isPayableOf = (type: PayableType, idColumn: string): Condition =>
  sql<boolean>`item_type = ${type} and document_id = ${sql.ref(idColumn)} and is_live`;

const payableOf = (type: PayableType, idColumn: string): RawBuilder<unknown> =>
  sql`from payables where ${isPayableOf(type, idColumn)}`;

/** What is still to be paid or deducted of a document. Null: it is not in the ledger. */
export const outstandingOf = (type: PayableType, idColumn: string): RawBuilder<string | null> =>
  sql<string | null>`(select payables.total - settled ${payableOf(type, idColumn)})`;

export const drawnOnDocument = (type: PayableType, idColumn: string): RawBuilder<string | null> =>
  drawnOn(sql`(select payables.id ${payableOf(type, idColumn)})`);

/** The vouchers and offsets that name a document, of those that the actor may read. */
export async function drawsOf(
  { db, actor }: Context,
  type: PayableType,
  { id, contract_id }: { id: number; contract_id: number },
): Promise<RelatedDocument[]> {
  const { rows } = await sql<RelatedDocument>`
    select document_type, draw.document_id, document_number, document_date, status, draw.total as amount
    from ${DRAWS} draw join payables on payables.id = payable_id
    where item_type = ${type} and payables.document_id = ${id} order by document_date, document_number
  `.execute(db);
  return rows.filter(
    ({ document_type }) =>
      isStaff(actor) && holds(actor, financeDocuments[document_type].permission, { contract_id }),
  );
}

/** Of `payables`. */
export const IS_FOR_BREACH: Condition = sql<boolean>`(item_type = 'Damages' and document_id in (select damages_id from breach_workings))`;
