import {
  compareDecimals,
  formatMoney,
  limits,
  type OutputOf,
  type ParsedInputOf,
  sumMoney,
} from '@precinct/shared-api';
import type { paymentFilesApi } from '@precinct/shared-api/bank';
import { sql } from 'kysely';
import {
  type Context,
  insertRecord,
  insertRecords,
  logActivities,
  logActivity,
  nextNumber,
  refuse,
  whyNotAllowed,
  withIds,
} from '../../../platform';
import { authorship } from '../../finance';
import { booksOf, companyToday } from '../../ledger';
import { bankText } from '../bank-text';
import { fileDetail, readyList } from './payment-file-list';
import { valueDateOf } from './value-date';
import { type FileHeading, hashOf } from './write-uob-file';

type Input = ParsedInputOf<typeof paymentFilesApi.create>;
type Ready = Awaited<ReturnType<typeof readyList.one>>;

const FAST_LIMIT = '200000.00';
const FILES_A_DAY = 99;

function whyNotSent({ actor }: Context, { mode }: Input, voucher: Ready): string | undefined {
  if (mode === 'FAST' && compareDecimals(voucher.total, FAST_LIMIT) > 0)
    return `${voucher.pv_number} is above FAST's limit of ${formatMoney(FAST_LIMIT)}. Send it by GIRO`;
  if (!/[A-Za-z]/.test(bankText(voucher.bank_account_name, 140)))
    return `The bank takes the name on the account of ${voucher.pay_to_name} only in Latin letters`;
  return whyNotAllowed(actor, 'uob_payment:create', voucher);
}

async function headingFor(ctx: Context, company_id: number, input: Input): Promise<FileHeading> {
  const { company_name, bank_account_name, bank_account_number, bank_company_id } = await booksOf(ctx, {
    company_id,
  });
  const account_name = bankText(bank_account_name ?? '', 140);
  if (!bank_account_number || !account_name)
    refuse(`Enter the bank account of ${company_name} in its books first`);
  const creation_date = await companyToday(ctx);
  const value_date = await valueDateOf(ctx, input, creation_date);

  // Taking the number first makes files wait for each other, so that two cannot get one name.
  const bulk_reference = await nextNumber(ctx, 'PF', creation_date);
  const earlier = await ctx.db
    .selectFrom('payment_files')
    .select('id')
    .where((where) => where.and({ company_id, creation_date }))
    .execute();
  if (earlier.length >= FILES_A_DAY) refuse(`The bank takes at most ${FILES_A_DAY} files a day`);
  const file_name = `UGBI${creation_date.slice(8)}${creation_date.slice(5, 7)}${String(earlier.length + 1).padStart(2, '0')}.txt`;
  return {
    file_name,
    bulk_reference,
    mode: input.mode,
    account_name,
    account_number: bank_account_number,
    bank_company_id,
    creation_date,
    value_date,
  };
}

async function writeFile(ctx: Context, input: Input, selected: Ready[]): Promise<number> {
  const [company_id = 0, other] = new Set(selected.map((voucher) => voucher.company_id));
  if (other) refuse('A payment file is for one company. Select the vouchers of one');
  if (selected.length > limits.documentsAtOnce)
    refuse(`Select at most ${limits.documentsAtOnce.toLocaleString('en')} vouchers at once`);
  const ids = selected.map(({ id }) => id);
  await sql`select from payment_vouchers where ${withIds(ids)} order by id for no key update`.execute(ctx.db);
  const vouchers = (
    await sql<Ready>`select * from ${await readyList.matching(ctx, {})} ready where ${withIds(ids)} order by pv_number`.execute(
      ctx.db,
    )
  ).rows;
  if (vouchers.length < ids.length || vouchers.some(({ why_no_transfer }) => why_no_transfer))
    refuse('A voucher has just been paid, cancelled, held or put into another file. Reload and try again');

  const heading = await headingFor(ctx, company_id, input);
  const payments = vouchers.map(
    ({
      id,
      contract_id,
      pv_number,
      bank_bic,
      bank_account_number,
      bank_account_name,
      remittance,
      total,
    }) => ({
      contract_id,
      pv_number,
      bank_account_number,
      voucher_id: id,
      bank_bic: bank_bic.padEnd(11, 'X'),
      payee_name: bankText(bank_account_name, 140),
      remittance: bankText(remittance ?? '', 140),
      amount: total,
    }),
  );
  const file = await insertRecord(ctx, 'payment_files', {
    company_id,
    ...heading,
    ...authorship(ctx),
    status: 'Generated',
    payment_count: payments.length,
    total: sumMoney(payments.map(({ amount }) => amount)),
    hash: String(hashOf(heading, payments)),
  });
  await insertRecords(
    ctx,
    'transfers',
    payments.map((payment) => ({ ...payment, payment_file_id: file.id, fate: 'Sent' as const })),
  );
  await logActivity(ctx, 'payment_files', file.id, { action: 'Made' });
  await logActivities(
    ctx,
    'payment_vouchers',
    ids.map((id) => ({ id, action: `Put into the bank file ${file.file_name}` })),
  );
  return file.id;
}

export async function makePaymentFile(
  ctx: Context,
  input: Input,
): Promise<OutputOf<typeof paymentFilesApi.create>> {
  let id = 0;
  const result = await readyList.bulk(ctx, input, {
    whyNot: (voucher) => whyNotSent(ctx, input, voucher),
    async run(vouchers) {
      id = await writeFile(ctx, input, vouchers);
      return { total: vouchers.length, skipped: [] };
    },
  });
  return id
    ? { ...result, file: await fileDetail(ctx, { id }) }
    : refuse('No voucher is ready to be transferred');
}
