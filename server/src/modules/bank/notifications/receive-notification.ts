import { createHmac, timingSafeEqual } from 'node:crypto';
import { field, type ParsedInputOf } from '@precinct/shared-api';
import { notificationsApi, SIGNATURE_HEADER } from '@precinct/shared-api/bank';
import {
  ApiError,
  inTransaction,
  publicRoute,
  rawBodyOf,
  refuse,
  type Route,
  type SystemContext,
  tryOrUndo,
  updateRecord,
} from '../../../platform';
import { companyToday } from '../../ledger';
import { numbersIn } from '../bank-text';
import { codeQuotedIn, receive } from '../paynow/receipts';

/** A notice of this event has its signature checked, and is then dropped. */
export const TEST_EVENT = 'precinct.test';

type Notice = ParsedInputOf<typeof notificationsApi.receive>;

/** An unknown account and a wrong signature get one answer, so that the call tells a stranger nothing. */
async function companyThatSigned(
  { db, services }: SystemContext,
  accountNumber: string,
  body: string,
  signature: string,
): Promise<number> {
  const found = await db
    .selectFrom('books')
    .innerJoin('webhook_secrets', 'webhook_secrets.company_id', 'books.company_id')
    .select(['books.company_id', 'sealed_secret'])
    .where('bank_account_number', '=', accountNumber.replace(/[\s-]/g, ''))
    .executeTakeFirst();
  const expected = createHmac('sha256', found ? services.secrets.decrypt(found.sealed_secret) : '')
    .update(body)
    .digest();
  const isSigned =
    body !== '' &&
    /^[\da-f]{64}$/i.test(signature) &&
    timingSafeEqual(expected, Buffer.from(signature, 'hex'));
  if (!found || !isSigned) throw new ApiError(401, 'The signature is missing or wrong');
  return found.company_id;
}

function directionOf({ event, data }: Notice): 'Credit' | 'Debit' {
  const says = (pattern: RegExp): boolean =>
    [event, data.transactionType ?? ''].some((words) => pattern.test(words));
  const [isCredit, isDebit] = [says(/credit|^(c|cr|crdt)$/i), says(/debit|^(d|dr|dbit)$/i)];
  if (isCredit === isDebit) refuse('The event must say either credit or debit', 'event');
  return isCredit ? 'Credit' : 'Debit';
}

/** Day first, as the bank writes it, or year first. A date that cannot be read, or is still to come, is today. */
function dateOf({ data }: Notice, today: string): string {
  const written = data.businessDate ?? data.transactionDateTime ?? '';
  const date = written
    .replace(/^(\d\d)[-/](\d\d)[-/](\d{4})/, '$3-$2-$1')
    .replace(/^(\d{4})(\d\d)(\d\d)/, '$1-$2-$3')
    .slice(0, 10);
  return field.date.safeParse(date).success && date < today ? date : today;
}

async function voucherQuotedIn(
  { db }: SystemContext,
  companyId: number,
  text: string,
  total: string,
): Promise<number | undefined> {
  const voucher = await db
    .selectFrom('payment_vouchers as voucher')
    .innerJoin('contracts', 'contracts.id', 'voucher.contract_id')
    .select('voucher.id')
    .where((where) => where.and({ client_id: companyId, total }))
    .where('pv_number', 'in', ['', ...numbersIn(text, 'PV')])
    .executeTakeFirst();
  return voucher?.id;
}

/** A credit that quotes a PayNow code is posted. One about a voucher is only linked to it: the result file and the statement decide. */
export async function recordNotice(ctx: SystemContext, company_id: number, notice: Notice): Promise<void> {
  const {
    notificationId: notification_id,
    amount,
    originatorAccountName: counterparty,
    ...data
  } = notice.data;
  const text = [data.yourReference, data.ourReference, data.transactionText, data.remittanceInformation]
    .filter(Boolean)
    .join(' · ');
  const [direction, business_date] = [directionOf(notice), dateOf(notice, await companyToday(ctx))];
  const added = await ctx.db
    .insertInto('bank_notifications')
    .values({
      company_id,
      notification_id,
      direction,
      amount,
      business_date,
      counterparty,
      text: text || null,
      received_at: ctx.now.toISOString(),
      is_paynow: data.payNowIndicator?.toUpperCase() === 'Y',
    })
    .onConflict((conflict) => conflict.doNothing())
    .returning('id')
    .executeTakeFirst();
  if (!added) return;
  if ((data.accountCurrency ?? 'SGD').toUpperCase() !== 'SGD')
    return void (await updateRecord(ctx, 'bank_notifications', added, {
      note: `Not posted: it is in ${data.accountCurrency}`,
    }));

  const qr_id = direction === 'Credit' ? await codeQuotedIn(ctx, company_id, text) : undefined;
  const reason =
    qr_id &&
    (await tryOrUndo(ctx, () =>
      receive(
        ctx,
        qr_id,
        { notification_id: added.id },
        { received_date: business_date, amount, payer: counterparty },
      ),
    ));
  const voucher_id = qr_id ? undefined : await voucherQuotedIn(ctx, company_id, text, amount);
  await updateRecord(
    ctx,
    'bank_notifications',
    added,
    reason ? { note: `Not posted: ${reason}` } : { qr_id, voucher_id },
  );
}

export const notificationReceiver: Route = publicRoute(
  notificationsApi.receive,
  async (ctx, notice, { request }) => {
    const { accountNumber, instructionId, notificationId } = notice.data;
    const company_id = await companyThatSigned(
      ctx,
      accountNumber,
      rawBodyOf(request),
      String(request.headers[SIGNATURE_HEADER] ?? ''),
    );
    if (notice.event !== TEST_EVENT) await inTransaction(ctx, (trx) => recordNotice(trx, company_id, notice));
    return { instructionId, notificationId };
  },
);
