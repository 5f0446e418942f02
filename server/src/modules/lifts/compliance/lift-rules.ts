import type { Option } from '@precinct/shared-api';
import {
  complianceApi,
  defaultLiftRules,
  type LiftRules,
  type RecurringCheck,
  recurringChecks,
} from '@precinct/shared-api/lifts';
import { type SelectQueryBuilder, sql } from 'kysely';
import {
  anywhere,
  authorize,
  type Context,
  lockRecord,
  lookUp,
  notFound,
  refuse,
  requireContract,
  type Route,
  route,
  saveRecord,
  scope,
  syncParts,
  type SystemContext,
  type Tables,
} from '../../../platform';

export async function liftRulesOf({ db }: SystemContext, contract_id: number): Promise<LiftRules> {
  const stored = await db
    .selectFrom('lift_rules')
    .selectAll()
    .where('contract_id', '=', contract_id)
    .executeTakeFirst();
  const programmes = await db
    .selectFrom('lift_programmes')
    .selectAll()
    .where('contract_id', '=', contract_id)
    .orderBy('id')
    .execute();
  const idsFor = (check: RecurringCheck): number[] =>
    programmes.filter(({ kind }) => kind === check).map(({ maintenance_id }) => maintenance_id);
  return {
    ...defaultLiftRules,
    ...stored,
    contract_id,
    service_programme_ids: idsFor('service'),
    annual_test_programme_ids: idsFor('annual_test'),
    load_test_programme_ids: idsFor('load_test'),
  };
}

async function saveRules(ctx: Context, input: LiftRules): Promise<LiftRules> {
  const { db } = ctx;
  const { contract_id, service_months, annual_test_months, load_test_months, warn_days } = input;
  const contract = await requireContract(ctx, contract_id);
  authorize(ctx.actor, 'lift_compliance:allow_set_lift_rules', { contract_id });
  if (contract.kind !== 'Lift') refuse(`${contract.name} is not a lift contract`, 'contract_id');
  await lockRecord(ctx, 'contracts', { id: contract_id });
  const programmes = await db
    .selectFrom('programmes')
    .select('id')
    .where('contract_id', '=', contract_id)
    .where('equipment_group_id', 'is not', null)
    .execute();
  const wanted = recurringChecks.flatMap((kind) =>
    [...new Set(input[`${kind}_programme_ids`])].map((maintenance_id) =>
      programmes.some(({ id }) => id === maintenance_id)
        ? { contract_id, kind, maintenance_id }
        : refuse("Choose from this contract's programmes for lifts", `${kind}_programme_ids`),
    ),
  );
  await syncParts(ctx, 'lift_programmes', {
    stored: await db
      .selectFrom('lift_programmes')
      .selectAll()
      .where('contract_id', '=', contract_id)
      .execute(),
    wanted,
    keyOf: ({ kind, maintenance_id }) => `${kind} ${maintenance_id}`,
    what: 'A programme',
  });
  const before = await db
    .selectFrom('lift_rules')
    .select('id')
    .where('contract_id', '=', contract_id)
    .executeTakeFirst();
  await saveRecord(
    ctx,
    'lift_rules',
    { contract_id, service_months, annual_test_months, load_test_months, warn_days },
    before,
  );
  return liftRulesOf(ctx, contract_id);
}

const liftContracts = ({ db, actor }: Context): SelectQueryBuilder<Tables, 'contracts', Option> =>
  db
    .selectFrom('contracts')
    .select(['id', 'name', sql<string | null>`code`.as('detail')])
    .where('kind', '=', 'Lift')
    .where(scope(actor, 'lift_compliance:read', { contract: 'contracts.id', subtree: anywhere }));

export const liftRuleRoutes: Route[] = [
  route(complianceApi.rules, async (ctx, { contract_id }) =>
    (await liftContracts(ctx).where('id', '=', contract_id).executeTakeFirst())
      ? liftRulesOf(ctx, contract_id)
      : notFound('lift contract'),
  ),
  route(complianceApi.saveRules, saveRules),
  route(complianceApi.contracts, (ctx, input) => lookUp(ctx, liftContracts(ctx), input)),
];
