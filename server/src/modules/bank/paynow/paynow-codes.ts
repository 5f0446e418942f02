import { compareDecimals, formatMoney, type ParsedInputOf } from '@precinct/shared-api';
import { type Qr, qrApi, type QrRow } from '@precinct/shared-api/bank';
import { sql } from 'kysely';
import QRCode from 'qrcode';
import {
  authorize,
  type Context,
  defineList,
  insertRecord,
  nextNumber,
  onWholeContract,
  refuse,
  requireContract,
  type Route,
  route,
  todayAt,
  todayIn,
} from '../../../platform';
import { authorship } from '../../finance';
import { booksOf, journalsOf } from '../../ledger';
import { bankText } from '../bank-text';
import { payNowPayload } from './paynow-payload';

/** The amount's field holds 13 characters. */
const MAX_AMOUNT = '9999999999.99';

export const qrList = defineList(
  qrApi.list,
  (ctx) => sql<QrRow & Pick<Qr, 'payee_name' | 'payload'>>`(
  select code.*, contracts.name as contract_name, time_zone, users.name as created_by_name, received,
    case when received >= code.amount then 'Paid' when expiry_date < ${todayIn(ctx)} then 'Expired' else 'Open' end as status
  from paynow_codes code
  join contracts on contracts.id = code.contract_id
  join users on users.id = created_by
  cross join lateral (select coalesce(sum(amount), 0.00) as received from receipts where qr_id = code.id) paid
  where ${onWholeContract(ctx.actor, 'uob_generate_qr:read', 'code.contract_id')}
)`,
);

async function qrDetail(ctx: Context, { id }: { id: number }): Promise<Qr> {
  const code = await qrList.one(ctx, { id });
  return {
    ...code,
    image: await QRCode.toDataURL(code.payload, { errorCorrectionLevel: 'M', scale: 8 }),
    receipts: await ctx.db.selectFrom('receipts').selectAll().where('qr_id', '=', id).orderBy('id').execute(),
    journals: await journalsOf(ctx, 'Receipt', id),
  };
}

export async function makePayNowCode(ctx: Context, input: ParsedInputOf<typeof qrApi.create>): Promise<Qr> {
  const { contract_id, amount, expiry_date } = input;
  await requireContract(ctx, contract_id);
  authorize(ctx.actor, 'uob_generate_qr:create', { contract_id });
  const today = await todayAt(ctx, contract_id);
  if (expiry_date && expiry_date < today) refuse('Choose today or a later date', 'expiry_date');
  if (amount && compareDecimals(amount, MAX_AMOUNT) > 0)
    refuse(`A code can ask for at most ${formatMoney(MAX_AMOUNT)}`, 'amount');
  const { paynow_uen, bank_account_name, company_name } = await booksOf(ctx, { contract_id });
  const uen = paynow_uen ?? refuse(`Enter the PayNow UEN of ${company_name} in its books first`);
  // Without hyphens, which not every bank's app keeps.
  const reference = (await nextNumber(ctx, 'PN', today)).replaceAll('-', '');
  const payee_name = bankText(bank_account_name ?? company_name, 25) || uen;
  const payload = payNowPayload({ uen, payee_name, reference, amount, expiry_date });
  return qrDetail(
    ctx,
    await insertRecord(ctx, 'paynow_codes', { ...input, ...authorship(ctx), reference, payee_name, payload }),
  );
}

export const payNowRoutes: Route[] = [
  route(qrApi.list, qrList.page),
  route(qrApi.get, qrDetail),
  route(qrApi.create, makePayNowCode),
];
