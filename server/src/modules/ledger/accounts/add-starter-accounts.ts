import type { Copied } from '@precinct/shared-api/contracts';
import type { MasterAccount } from '@precinct/shared-api/ledger';
import { authorize, type Context, fold, requireContract } from '../../../platform';
import { accounts } from './chart';
import { contractAccounts } from './contract-accounts';

const FIRST_CODES: Record<MasterAccount['account_type'], number> = {
  Asset: 1100,
  Liability: 2100,
  Equity: 3100,
  Income: 4100,
  Expense: 6100,
};

/** An account of the master's name is used if the company has one. Otherwise it takes the first free hundred of its kind. */
export async function addStarterAccounts(
  ctx: Context,
  { contract_id }: { contract_id: number },
): Promise<Copied> {
  const { db } = ctx;
  const { client_id: company_id } = await requireContract(ctx, contract_id);
  authorize(ctx.actor, 'chart_of_account:create', { contract_id });
  const masters = await db.selectFrom('master_accounts').selectAll().orderBy('id').execute();
  const mapped = await db
    .selectFrom('contract_accounts')
    .select('master_gl_account_id')
    .where('contract_id', '=', contract_id)
    .execute();
  const chart = await db
    .selectFrom('accounts')
    .select(['id', 'gl_code', 'name', 'account_type'])
    .where('company_id', '=', company_id)
    .execute();
  const lacking = masters.filter(
    ({ id }) => !mapped.some(({ master_gl_account_id }) => master_gl_account_id === id),
  );

  for (const { id, name, account_type: kind, purpose } of lacking) {
    let account = chart.find((one) => one.account_type === 'Posting' && fold(one.name) === fold(name));
    if (!account) {
      let code = FIRST_CODES[kind];
      while (chart.some(({ gl_code }) => gl_code === String(code))) code += 100;
      const income_balance = kind === 'Income' || kind === 'Expense' ? 'Income Statement' : 'Balance Sheet';
      account = await accounts.create(ctx, {
        company_id,
        gl_code: String(code),
        name,
        income_balance,
        direct_posting: purpose !== 'Payables',
        indentation: 1,
      });
      chart.push(account);
    }
    await contractAccounts.create(ctx, { contract_id, master_gl_account_id: id, account_id: account.id });
  }
  return { added: lacking.length, skipped: masters.length - lacking.length };
}
