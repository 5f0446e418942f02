import { addDays } from '@precinct/shared-api';
import { sql } from 'kysely';
import {
  type Condition,
  type Context,
  deleteOrRefuse,
  insertRecord,
  lockRecord,
  type SystemContext,
  updateRecord,
} from '../../../platform';
import { postReceipt, reverseJournal } from '../../ledger';
import { numbersIn } from '../bank-text';

/** A statement may book a payment some days after its notification, over a weekend or a holiday. */
const SAME_RECEIPT_DAYS = 4;

type Telling = { notification_id: number } | { transaction_id: number };

/** The company's one code that these words quote. */
export async function codeQuotedIn(
  { db }: SystemContext,
  companyId: number,
  text: string,
  inScope: Condition = sql.lit(true),
): Promise<number | undefined> {
  const references = numbersIn(text, 'PN').map((number) => number.replaceAll('-', ''));
  const codes = await db
    .selectFrom('paynow_codes')
    .innerJoin('contracts', 'contracts.id', 'paynow_codes.contract_id')
    .select('paynow_codes.id')
    .where('client_id', '=', companyId)
    .where('reference', 'in', ['', ...references])
    .where(inScope)
    .execute();
  return codes.length === 1 ? codes[0]?.id : undefined;
}

/** Posts money that came in on a code, unless the bank has told of it by the other way already. */
export async function receive(
  ctx: SystemContext,
  qr_id: number,
  telling: Telling,
  receipt: { received_date: string; amount: string; payer: string | null },
): Promise<void> {
  const { received_date, amount, payer } = receipt;
  const { contract_id, reference, description } = await lockRecord(ctx, 'paynow_codes', { id: qr_id });
  const known = await ctx.db
    .selectFrom('receipts')
    .select('id')
    .where((where) => where.and({ qr_id, amount }))
    .where('notification_id' in telling ? 'notification_id' : 'transaction_id', 'is', null)
    .where((where) =>
      where.between(
        'received_date',
        addDays(received_date, -SAME_RECEIPT_DAYS),
        addDays(received_date, SAME_RECEIPT_DAYS),
      ),
    )
    .orderBy('id')
    .executeTakeFirst();
  if (known) return void (await updateRecord(ctx, 'receipts', known, telling));
  const source = {
    source_type: 'Receipt',
    contract_id,
    document_id: qr_id,
    document_number: reference,
    document_date: received_date,
    reference: null,
    payee_name: payer,
  } as const;
  const journal = await postReceipt(ctx, source, description, amount);
  await insertRecord(ctx, 'receipts', {
    ...receipt,
    ...telling,
    contract_id,
    qr_id,
    journal_id: journal?.id,
  });
}

/** For a statement line that was matched by mistake. A receipt that a notification also told of stays. */
export async function unreceive(ctx: Context, transactionId: number): Promise<void> {
  const receipt = await ctx.db
    .selectFrom('receipts')
    .selectAll()
    .where('transaction_id', '=', transactionId)
    .forNoKeyUpdate()
    .executeTakeFirst();
  if (!receipt) return;
  if (receipt.notification_id)
    return void (await updateRecord(ctx, 'receipts', { id: receipt.id }, { transaction_id: null }));
  if (receipt.journal_id)
    await reverseJournal(ctx, await lockRecord(ctx, 'journals', { id: receipt.journal_id }));
  await deleteOrRefuse(ctx, 'receipts', [receipt], 'The receipt');
}
