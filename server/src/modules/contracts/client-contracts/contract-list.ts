import { type Contract, contractsApi } from '@precinct/shared-api/contracts';
import { anywhere, type Context, defineList, scope } from '../../../platform';

export const contractList = defineList(contractsApi.list, ({ db, actor }) =>
  db
    .selectFrom('contracts')
    .innerJoin('organizations as client', 'client.id', 'contracts.client_id')
    .leftJoinLateral(
      (from) =>
        from
          .selectFrom('contract_terms')
          .select(({ fn }) => [fn.min('start_date').as('start_date'), fn.max('end_date').as('end_date')])
          .whereRef('contract_id', '=', 'contracts.id')
          .as('term'),
      (join) => join.onTrue(),
    )
    .selectAll('contracts')
    .select(['client.name as client_name', 'term.start_date', 'term.end_date'])
    .where(
      scope(actor, ['client_contract_listing:read', 'contractinfo:read'], {
        contract: 'contracts.id',
        subtree: anywhere,
      }),
    ),
);

export async function contractDetail(ctx: Context, { id }: { id: number }): Promise<Contract> {
  const contract = await contractList.one(ctx, { id });
  const terms = await ctx.db
    .selectFrom('contract_terms')
    .selectAll()
    .where('contract_id', '=', id)
    .orderBy('start_date', 'desc')
    .execute();
  return {
    ...contract,
    contract_terms: terms,
    case_settings: { is_use_nlt_case_module: contract.is_use_nlt_case_module },
  };
}
