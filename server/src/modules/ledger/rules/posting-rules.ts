import { payableSides, postingRulesApi, type PostingType } from '@precinct/shared-api/ledger';
import { sql } from 'kysely';
import {
  type Context,
  defineList,
  defineResource,
  inContract,
  isMaster,
  ownedRows,
  refuse,
  saveRecord,
} from '../../../platform';

async function sideOf(
  { db }: Context,
  type: PostingType,
  side: 'debit' | 'credit',
  name: string,
): Promise<number> {
  const found = await db
    .selectFrom('account_names')
    .innerJoin('master_accounts', 'master_accounts.id', 'master_gl_account_id')
    .select(['account_names.id', 'purpose'])
    .where(sql<boolean>`lower(account_names.name) = lower(${name}::words)`)
    .forShare('account_names')
    .executeTakeFirst();
  const { id, purpose } = found ?? refuse(`There is no GL account name "${name}"`, side);
  const isPayables = payableSides[type].includes(side);
  if (isPayables !== (purpose === 'Payables'))
    refuse(
      `This rule's ${side} ${isPayables ? 'must' : 'cannot'} be payables, so that they stay equal to the open documents`,
      side,
    );
  return id;
}

export const postingRules = defineResource(postingRulesApi, {
  table: 'posting_rules',
  locate: inContract,
  list: defineList(postingRulesApi.list, ({ db, actor }, params) =>
    db
      .selectFrom('posting_rules as rule')
      .innerJoin('transaction_types as type', 'type.id', 'rule.transaction_type_id')
      .innerJoin('account_names as debit', 'debit.id', 'rule.debit_name_id')
      .innerJoin('account_names as credit', 'credit.id', 'rule.credit_name_id')
      .leftJoin('contracts', 'contracts.id', 'rule.contract_id')
      .selectAll('rule')
      .select([
        'contracts.name as contract_name',
        'type.name as txn_code',
        'debit.name as debit',
        'credit.name as credit',
        isMaster('rule'),
      ])
      .where(ownedRows(actor, postingRulesApi, 'rule', params)),
  ),

  async save(ctx, { txn_code, debit, credit, ...rule }, before) {
    const unknown = /\{(?!(?:number|payee|reference)\})[^}]*\}/.exec(rule.txn_description);
    if (unknown)
      refuse(`${unknown[0]} is not known. Use {number}, {payee} or {reference}`, 'txn_description');
    const type = await ctx.db
      .selectFrom('transaction_types')
      .select('id')
      .where(sql<boolean>`lower(name) = lower(${txn_code}::words)`)
      .executeTakeFirst();
    const values = {
      ...rule,
      transaction_type_id: type?.id ?? refuse(`There is no GL transaction type "${txn_code}"`, 'txn_code'),
      debit_name_id: await sideOf(ctx, rule.posting_type, 'debit', debit),
      credit_name_id: await sideOf(ctx, rule.posting_type, 'credit', credit),
    };
    if (values.debit_name_id === values.credit_name_id && rule.posting_type !== 'Offset')
      refuse('Credit another account than the debit', 'credit');
    return saveRecord(ctx, 'posting_rules', values, before);
  },
});
