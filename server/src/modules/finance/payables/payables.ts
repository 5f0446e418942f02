import { isZero } from '@precinct/shared-api';
import type { PayableType } from '@precinct/shared-api/finance';
import { sql } from 'kysely';
import { type Context, refuse, saveRecord, type Stored, updateRecord } from '../../../platform';
import { type CostLine, postPayable, reverseDocument, type Source } from '../../ledger';
import { type PayeeKey, requirePayee } from '../payees/require-payee';
import { drawnOn } from './draws';

export type Payable = Stored<'payables'>;

/** What a document owes or is owed, as the ledger is to have it. */
export type PayableTerms = PayeeKey &
  Pick<
    Payable,
    | 'item_type'
    | 'document_id'
    | 'item_number'
    | 'item_date'
    | 'due_date'
    | 'reference'
    | 'description'
    | 'tax'
    | 'total'
  >;

export function lockPayableOf(
  { db }: Context,
  item_type: PayableType,
  document_id: number,
): Promise<Payable | undefined> {
  return db
    .selectFrom('payables')
    .selectAll()
    .where((where) => where.and({ item_type, document_id }))
    .forNoKeyUpdate()
    .executeTakeFirst();
}

/** Gives a locked document its balance, and answers that with the heading for its journal. */
export async function addPayable<Type extends PayableType>(
  ctx: Context,
  terms: PayableTerms & { item_type: Type },
): Promise<[Source<Type>, number]> {
  const { contract_id, item_type, document_id, item_number, item_date, due_date, reference } = terms;
  const payable = await saveRecord(
    ctx,
    'payables',
    { ...terms, is_live: true, is_held: false },
    await lockPayableOf(ctx, item_type, document_id),
  );
  const payee_name = (await requirePayee(ctx, terms)).name;
  return [
    {
      source_type: item_type,
      contract_id,
      document_id,
      document_number: item_number,
      document_date: item_date,
      due_date,
      reference,
      payee_name,
    },
    payable.id,
  ];
}

/** Puts a locked document into the ledger, where vouchers and offsets can draw on it. */
export async function openPayable(
  ctx: Context,
  terms: PayableTerms,
  lines: CostLine[],
): ReturnType<typeof postPayable> {
  return postPayable(ctx, ...(await addPayable(ctx, terms)), lines);
}

export async function numbersOn({ db }: Context, payableId: number): Promise<string> {
  const { rows } = await sql<{ numbers: string }>`select ${drawnOn(sql`${payableId}`)} as numbers`.execute(
    db,
  );
  return rows[0]?.numbers ?? '';
}

/** Takes a locked document out of the ledger, if it is there. */
export async function closePayable(ctx: Context, type: PayableType, documentId: number): Promise<void> {
  const payable = await lockPayableOf(ctx, type, documentId);
  if (!payable?.is_live) return;
  if (!isZero(payable.allocated))
    refuse(`${payable.item_number} is on ${await numbersOn(ctx, payable.id)}. Take it off there first`);
  await updateRecord(ctx, 'payables', { id: payable.id }, { is_live: false, is_held: false });
  await reverseDocument(ctx, type, documentId);
}
