import {
  type PaymentFile,
  type PaymentFileRow,
  paymentFilesApi,
  type ReadyVoucher,
} from '@precinct/shared-api/bank';
import { sql } from 'kysely';
import { type Context, defineList, given, onWholeContract, type Stored, timelineOf } from '../../../platform';
import { IS_LIVE_TRANSFER, PAYEE, PAYEE_ACCOUNT, payeeJoins } from '../../finance';

export type StoredFile = Stored<'payment_files'>;
export type Transfer = Stored<'transfers'>;

export const fileList = defineList(
  paymentFilesApi.list,
  ({ actor }) => sql<PaymentFileRow & StoredFile>`(
  select file.*, company.name as company_name, users.name as created_by_name,
    (select coalesce(sum(amount), 0.00) from transfers where payment_file_id = file.id and fate = 'Accepted') as accepted_total
  from payment_files file join organizations company on company.id = company_id join users on users.id = created_by
  where not exists (select from transfers where payment_file_id = file.id and not ${onWholeContract(actor, 'uob_payment:read', 'transfers.contract_id')})
)`,
);

export const transfersOf = ({ db }: Context, fileId: number): Promise<Transfer[]> =>
  db.selectFrom('transfers').selectAll().where('payment_file_id', '=', fileId).orderBy('id').execute();

export async function fileDetail(ctx: Context, { id }: { id: number }): Promise<PaymentFile> {
  return {
    ...(await fileList.one(ctx, { id })),
    payments: await transfersOf(ctx, id),
    timeline: await timelineOf(ctx, 'payment_files', id),
  };
}

type Ready = ReadyVoucher & {
  bank_bic: string;
  bank_account_name: string;
  bank_account_number: string;
  remittance: string | null;
};

export const readyList = defineList(
  paymentFilesApi.ready,
  ({ actor }, { company_id }) => sql<Ready>`(
  select doc.id, doc.contract_id, pv_number, pv_date, total, contracts.name as contract_name, client_id as company_id, company.name as company_name,
    ${PAYEE}, ${PAYEE_ACCOUNT}, coalesce(pv_references, (
      select string_agg(coalesce(reference, item_number), ' ' order by line_number) from allocations join payables on payables.id = payable_id
      where voucher_id = doc.id
    )) as remittance
  from payment_vouchers doc
  join contracts on contracts.id = doc.contract_id
  join organizations company on company.id = client_id
  ${payeeJoins(true)}
  where doc.status = 'Approved' and payment_mode = 'Bank Transfer' and total > 0
    and not exists (select from transfers where voucher_id = doc.id and ${IS_LIVE_TRANSFER})
    and ${onWholeContract(actor, 'uob_payment:read', 'doc.contract_id')} and ${given('client_id', company_id)}
)`,
);
