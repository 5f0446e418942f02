import { isZero, type ParsedInputOf } from '@precinct/shared-api';
import { type ContractAccount, contractAccountsApi } from '@precinct/shared-api/ledger';
import { sql } from 'kysely';
import {
  type Context,
  defineList,
  defineResource,
  deleteRecords,
  eachOrSkip,
  inContract,
  readable,
  refuse,
  requireReferences,
  saveRecord,
} from '../../../platform';
import { booksOf } from '../books/books-of';
import { type Account, holdsPayables, nameOfAccount, whyNoEntries } from './account-rules';

type Input = ParsedInputOf<typeof contractAccountsApi.create>;

async function findAccount(
  { db }: Context,
  companyId: number,
  { gl_code, account_id }: Input,
): Promise<Account> {
  const field = gl_code ? 'gl_code' : 'account_id';
  const found = await db
    .selectFrom('accounts')
    .selectAll()
    .where('company_id', '=', companyId)
    .where((where) =>
      gl_code ? where('gl_code', '=', gl_code.toUpperCase()) : where('id', '=', account_id ?? 0),
    )
    .forNoKeyUpdate()
    .executeTakeFirst();
  const account = found ?? refuse("Choose an account of this contract's company", field);
  const reason = whyNoEntries(account);
  return reason ? refuse(reason, field) : account;
}

/** A payables account holds nothing else. */
async function checkApart(
  { db }: Context,
  account: Account,
  isPayables: boolean,
  mappingId = 0,
): Promise<void> {
  const { rows } = await sql<{ holds_payables: boolean; holds_other: boolean }>`
    select ${holdsPayables('accounts.id')} as holds_payables,
      exists (select from contract_accounts where account_id = accounts.id and id <> ${mappingId})
        or exists (select from journal_lines where account_id = accounts.id and payable_id is null) as holds_other
    from accounts where id = ${account.id}
  `.execute(db);
  const [{ holds_payables = false, holds_other = false } = {}] = rows;
  if (holds_payables && !isPayables)
    refuse(`${nameOfAccount(account)} holds payables, and nothing else`, 'account_id');
  if (isPayables && !holds_payables && holds_other)
    refuse(`${nameOfAccount(account)} is used for other things, so it cannot hold payables`, 'account_id');
}

async function checkNothingOwed(
  { db }: Context,
  { contract_id, account_id, gl_code }: ContractAccount,
): Promise<void> {
  const { owed } = await db
    .selectFrom('journal_lines')
    .innerJoin('journals', 'journals.id', 'journal_id')
    .select(sql<string>`coalesce(sum(amount), 0)`.as('owed'))
    .where((where) => where.and({ contract_id, account_id }))
    .where('payable_id', 'is not', null)
    .executeTakeFirstOrThrow();
  if (!isZero(owed))
    refuse(
      `Open documents are held in ${gl_code}, so it stays this contract's payables account`,
      'account_id',
    );
}

export const contractAccounts = defineResource(contractAccountsApi, {
  table: 'contract_accounts',
  locate: inContract,
  list: defineList(contractAccountsApi.list, ({ db, actor }, params) =>
    db
      .selectFrom('contract_accounts as mapped')
      .innerJoin('contracts', 'contracts.id', 'mapped.contract_id')
      .innerJoin('accounts', 'accounts.id', 'mapped.account_id')
      .leftJoin('master_accounts as master', 'master.id', 'mapped.master_gl_account_id')
      .leftJoin('fm_codes', 'fm_codes.id', 'mapped.fm_code_id')
      .leftJoin('service_categories as category', 'category.id', 'mapped.service_category_id')
      .selectAll('mapped')
      .select(['contracts.name as contract_name', 'accounts.gl_code', 'accounts.name as account_name'])
      .select(sql<string>`coalesce(master.name, fm_codes.fm_code, category.path)`.as('name'))
      .select(
        sql<ContractAccount['kind']>`case when master.id is not null then 'Master account'
          when fm_codes.id is not null then 'FM code' else 'Service category' end`.as('kind'),
      )
      .where(readable(actor, contractAccountsApi, 'mapped', params)),
  ),

  async save(ctx, input, before) {
    const { contract_id, master_gl_account_id, fm_code_id, service_category_id } = input;
    if ([master_gl_account_id, fm_code_id, service_category_id].filter(Boolean).length !== 1)
      refuse('Choose one master account, FM code or service category', 'master_gl_account_id');
    await requireReferences(ctx, contract_id, input, {
      fm_code_id: 'fm_codes',
      service_category_id: 'service_categories',
    });
    const master = await ctx.db
      .selectFrom('master_accounts')
      .select('purpose')
      .where('id', '=', master_gl_account_id ?? 0)
      .executeTakeFirst();
    if (master_gl_account_id && !master) refuse('Choose a master GL account', 'master_gl_account_id');

    const { company_id } = await booksOf(ctx, { contract_id });
    const account = await findAccount(ctx, company_id, input);
    await checkApart(ctx, account, master?.purpose === 'Payables', before?.id);
    if (before && before.account_id !== account.id) await checkNothingOwed(ctx, before);
    const values = {
      contract_id,
      company_id,
      account_id: account.id,
      master_gl_account_id,
      fm_code_id,
      service_category_id,
    };
    return saveRecord(ctx, 'contract_accounts', values, before);
  },

  remove: (ctx, rows) =>
    eachOrSkip(
      ctx,
      rows,
      ({ name }) => name,
      async (row) => {
        await checkNothingOwed(ctx, row);
        await deleteRecords(ctx, 'contract_accounts', [row]);
      },
    ),
});
