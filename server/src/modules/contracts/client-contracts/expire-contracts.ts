import { sql } from 'kysely';
import { inTransaction, type Job, todayIn, updateRecords } from '../../../platform';

/** Hourly, because each contract's day ends in its own time zone. */
export const expireContracts: Job = {
  name: 'expire-contracts',
  cron: '5 * * * *',
  run: (system) =>
    inTransaction(system, async (ctx) => {
      const automatic = ctx.db
        .selectFrom('contract_settings')
        .select('contract_id')
        .where('expires_automatically', '=', true);
      const clients = await ctx.db
        .selectFrom('contracts')
        .selectAll()
        .where('id', 'in', automatic)
        .where('status', '=', 'Active')
        .where(
          sql<boolean>`(select max(end_date) from contract_terms where contract_id = contracts.id) < ${todayIn(ctx)}`,
        )
        .forNoKeyUpdate()
        .execute();
      const suppliers = await ctx.db
        .selectFrom('supplier_contracts as own')
        .innerJoin('contracts', 'contracts.id', 'own.contract_id')
        .selectAll('own')
        .where('contracts.id', 'in', automatic)
        .where('own.status', '=', 'Active')
        .where(
          sql<boolean>`(select max(end_date) from supplier_terms where supplier_contract_id = own.id) < ${todayIn(ctx)}`,
        )
        .forNoKeyUpdate('own')
        .execute();
      const changes = { status: 'Expired' } as const;
      await updateRecords(
        ctx,
        'contracts',
        clients.map((before) => ({ before, changes })),
      );
      await updateRecords(
        ctx,
        'supplier_contracts',
        suppliers.map((before) => ({ before, changes })),
      );
    }),
};
