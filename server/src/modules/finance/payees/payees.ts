import { type Option, permissionsFor } from '@precinct/shared-api';
import type { BankAccount } from '@precinct/shared-api/contracts';
import { payeesApi } from '@precinct/shared-api/finance';
import { sql } from 'kysely';
import {
  type Context,
  defineList,
  defineResource,
  given,
  inContract,
  isStaff,
  lookUp,
  onWholeContract,
  requireContract,
  type Route,
  route,
  saveRecord,
  updateRecord,
} from '../../../platform';
import { bankAccountEntered, checkBankAccount } from '../../contracts';

export const payees = defineResource(payeesApi, {
  table: 'payees',
  locate: inContract,
  list: defineList(payeesApi.list, ({ db, actor }, { contract_id }) =>
    db
      .selectFrom('payees')
      .innerJoin('contracts', 'contracts.id', 'payees.contract_id')
      .selectAll('payees')
      .select('contracts.name as contract_name')
      .select(
        sql<boolean>`exists (select from account_changes where payee_id = payees.id and status = 'Pending')`.as(
          'has_pending_bank_change',
        ),
      )
      .where(onWholeContract(actor, permissionsFor(payeesApi.modules, 'read'), 'contract_id'))
      .where(given('contract_id', contract_id)),
  ),
  async save(ctx, { bank_name, bank_bic, bank_account_name, bank_account_number, ...input }, before) {
    const account = { bank_name, bank_bic, bank_account_name, bank_account_number };
    checkBankAccount(account);
    const payee = await saveRecord(ctx, 'payees', input, before);
    await bankAccountEntered.publish(ctx, {
      contract_id: payee.contract_id,
      holder: { payee_id: payee.id },
      account,
    });
    return payee;
  },
});

/** For a change that a second person has approved. */
export async function setPayeeAccount(ctx: Context, id: number, account: BankAccount): Promise<void> {
  await updateRecord(ctx, 'payees', { id }, account);
}

export const payeeRoutes: Route[] = [
  ...payees.routes,
  route(payeesApi.search, async (ctx, { contract_id, company_id, pay_to_type, ...query }) => {
    if (contract_id !== undefined) await requireContract(ctx, contract_id);
    if (!isStaff(ctx.actor)) return { items: [], total: 0 };
    const contracts = sql`select id from contracts where ${
      contract_id === undefined
        ? sql`${given('client_id', company_id)} and ${onWholeContract(ctx.actor, 'general_ledger:read', 'id')}`
        : sql`id = ${contract_id}`
    }`;
    const options =
      pay_to_type === 'Other'
        ? sql<Option>`(select id, name, creditor_code as detail from payees where contract_id in (${contracts}) and (active or ${sql.lit(query.id !== undefined || contract_id === undefined)}))`
        : sql<Option>`(select id, name, uen as detail from organizations where id in (select supplier_id from vendor_linkings where contract_id in (${contracts})))`;
    return lookUp(ctx, options, query);
  }),
];
