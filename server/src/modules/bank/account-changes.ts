import type { ParsedInputOf } from '@precinct/shared-api';
import { type AccountChange, accountChangesApi } from '@precinct/shared-api/bank';
import type { BankAccount } from '@precinct/shared-api/contracts';
import { sql } from 'kysely';
import {
  authorize,
  type Context,
  defineList,
  insertRecord,
  lockRecord,
  onWholeContract,
  refuse,
  type Route,
  route,
  type Stored,
  type Subscription,
  updateRecord,
} from '../../platform';
import { bankAccountEntered, setSupplierAccount } from '../contracts';
import { setPayeeAccount } from '../finance';

const KEYS = ['bank_name', 'bank_bic', 'bank_account_name', 'bank_account_number'] as const;

const isSame = (one: BankAccount, other: BankAccount): boolean =>
  KEYS.every((key) => one[key] === other[key]);

/** The number leads, because it is what changes, and a list cuts the end off. */
const describe = ({
  bank_account_name,
  bank_name,
  bank_bic,
  bank_account_number,
}: BankAccount): string | null =>
  [bank_account_number, bank_bic, bank_name, bank_account_name].filter(Boolean).join(', ') || null;

/** A form that sends the account in force, or the one that waits, proposes nothing. */
export const proposeAccount: Subscription = bankAccountEntered.subscribe(
  async (ctx, { contract_id, holder, account }) => {
    const current = await ('payee_id' in holder
      ? lockRecord(ctx, 'payees', { id: holder.payee_id })
      : lockRecord(ctx, 'vendor_linkings', { id: holder.vendor_linking_id }));
    const pending = await ctx.db
      .selectFrom('account_changes')
      .selectAll()
      .where((where) => where.and({ ...holder, status: 'Pending' }))
      .executeTakeFirst();
    if (isSame(account, current) || (pending && isSame(account, pending))) return;
    if (pending) await updateRecord(ctx, 'account_changes', { id: pending.id }, { status: 'Replaced' });
    await insertRecord(ctx, 'account_changes', {
      contract_id,
      ...holder,
      ...account,
      status: 'Pending',
      old_account: describe(current),
      new_account: describe(account),
      requested_by: ctx.actor.id,
      requested_at: ctx.now.toISOString(),
    });
  },
);

const changeList = defineList(
  accountChangesApi.list,
  ({ actor }) => sql<AccountChange & Stored<'account_changes'>>`(
  select change.*, contracts.name as contract_name, time_zone, author.name as requested_by_name, decider.name as decided_by_name,
    case when payee_id is null then 'Supplier' else 'Other' end as pay_to_type,
    coalesce(supplier_id, payee_id) as pay_to_id, coalesce(supplier.name, payees.name) as pay_to_name
  from account_changes change
  join contracts on contracts.id = change.contract_id
  join users author on author.id = requested_by
  left join users decider on decider.id = decided_by
  left join vendor_linkings link on link.id = vendor_linking_id
  left join organizations supplier on supplier.id = supplier_id
  left join payees on payees.id = payee_id
  where ${onWholeContract(actor, 'bank_account_change:read', 'change.contract_id')}
)`,
);

export async function decideAccountChange(
  ctx: Context,
  { id, decision, remark }: ParsedInputOf<typeof accountChangesApi.decide>,
): Promise<AccountChange> {
  const { vendor_linking_id, payee_id, contract_id } = await changeList.one(ctx, { id });
  authorize(ctx.actor, 'bank_account_change:update', { contract_id });
  await lockRecord(ctx, payee_id ? 'payees' : 'vendor_linkings', { id: payee_id ?? vendor_linking_id ?? 0 });
  const { status, requested_by, bank_name, bank_bic, bank_account_name, bank_account_number } =
    await lockRecord(ctx, 'account_changes', { id });
  if (status !== 'Pending') refuse(`This change is ${status} already`);
  if (decision === 'Rejected' && !remark) refuse('Give a reason for rejecting', 'remark');
  if (decision === 'Approved') {
    if (requested_by === ctx.actor.id)
      refuse('A second person must approve the bank account that you entered');
    const account = { bank_name, bank_bic, bank_account_name, bank_account_number };
    await (payee_id
      ? setPayeeAccount(ctx, payee_id, account)
      : setSupplierAccount(ctx, vendor_linking_id ?? 0, account));
  }
  await updateRecord(
    ctx,
    'account_changes',
    { id },
    { status: decision, remark, decided_by: ctx.actor.id, decided_at: ctx.now.toISOString() },
  );
  return changeList.one(ctx, { id });
}

export const accountChangeRoutes: Route[] = [
  route(accountChangesApi.list, changeList.page),
  route(accountChangesApi.decide, decideAccountChange),
];
