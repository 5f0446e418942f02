import { accountNamesApi, transactionTypesApi } from '@precinct/shared-api/ledger';
import { sql } from 'kysely';
import { defineList, defineResource, inInstallation, isStaff, refuse, saveRecord } from '../../../platform';

export const transactionTypes = defineResource(transactionTypesApi, {
  table: 'transaction_types',
  locate: inInstallation,
  list: defineList(transactionTypesApi.list, ({ db, actor }) =>
    db
      .selectFrom('transaction_types')
      .selectAll()
      .where(sql.lit(isStaff(actor))),
  ),
});

export const accountNames = defineResource(accountNamesApi, {
  table: 'account_names',
  locate: inInstallation,
  list: defineList(accountNamesApi.list, ({ db, actor }) =>
    db
      .selectFrom('account_names')
      .innerJoin('master_accounts as master', 'master.id', 'master_gl_account_id')
      .selectAll('account_names')
      .select(['master.name as master_name', 'master.purpose'])
      .select(
        sql<boolean>`exists (select from posting_rules where account_names.id in (debit_name_id, credit_name_id))`.as(
          'is_used',
        ),
      )
      .where(sql.lit(isStaff(actor))),
  ),

  async save(ctx, input, before) {
    const id = input.master_gl_account_id ?? before?.master_gl_account_id;
    const found = await ctx.db
      .selectFrom('master_accounts')
      .select(['id', 'purpose'])
      .where(id ? sql<boolean>`id = ${id}` : sql<boolean>`lower(name) = lower(${input.name}::words)`)
      .executeTakeFirst();
    const master = found ?? refuse('Choose the master GL account that it stands for', 'master_gl_account_id');
    const isPayables = master.purpose === 'Payables';
    if (isPayables && input.follows_line) refuse("Payables never follow a line's account", 'follows_line');
    if (before?.is_used && isPayables !== (before.purpose === 'Payables'))
      refuse('A posting rule uses it, so it cannot change to or from payables', 'master_gl_account_id');
    return saveRecord(ctx, 'account_names', { ...input, master_gl_account_id: master.id }, before);
  },
});
