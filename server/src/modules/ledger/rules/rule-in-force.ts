import type { AccountPurpose, PostingType } from '@precinct/shared-api/ledger';
import { sql } from 'kysely';
import { refuse, type Stored, type SystemContext } from '../../../platform';

export interface Side {
  master_gl_account_id: number;
  follows_line: boolean;
}

export type Rule = Stored<'posting_rules'> & { txn_code: string; debit: Side; credit: Side };

/** The contract's own rule, or else the master. */
export function ruleInForce({ db }: SystemContext, contractId: number, type: PostingType): Promise<Rule> {
  return db
    .selectFrom('posting_rules as rule')
    .innerJoin('transaction_types as type', 'type.id', 'rule.transaction_type_id')
    .innerJoin('account_names as debit', 'debit.id', 'rule.debit_name_id')
    .innerJoin('account_names as credit', 'credit.id', 'rule.credit_name_id')
    .selectAll('rule')
    .select([
      'type.name as txn_code',
      sql<Side>`to_jsonb(debit)`.as('debit'),
      sql<Side>`to_jsonb(credit)`.as('credit'),
    ])
    .where('posting_type', '=', type)
    .where(sql<boolean>`coalesce(rule.contract_id = ${contractId}, true)`)
    .orderBy(sql`rule.contract_id nulls last`)
    .executeTakeFirstOrThrow();
}

/** Finds the account that a contract has mapped a master account to, and refuses if it has not. */
export async function accountFinder(
  { db }: SystemContext,
  contractId: number,
): Promise<(master: Side | AccountPurpose) => number> {
  const masters = await db
    .selectFrom('master_accounts as master')
    .leftJoin('contract_accounts as mapped', (join) =>
      join.onRef('master_gl_account_id', '=', 'master.id').on('contract_id', '=', contractId),
    )
    .select(['master.id', 'name', 'purpose', 'account_id'])
    .execute();
  return (wanted) => {
    const master = masters.find(({ id, purpose }) =>
      typeof wanted === 'string' ? purpose === wanted : id === wanted.master_gl_account_id,
    );
    return (
      master?.account_id ??
      refuse(`This contract has no GL account for ${master?.name}. Map one under Master GL accounts`)
    );
  };
}
