import { formatMonth, limits, type Option } from '@precinct/shared-api';
import {
  type ContractSum,
  contractSumsApi,
  type DeductionRate,
  deductionRatesApi,
  type MaintenanceWeight,
  maintenanceWeightsApi,
  type Scheme,
  schemesApi,
  scoreSources,
} from '@precinct/shared-api/assessment';
import { type RawBuilder, sql } from 'kysely';
import {
  type Context,
  defineList,
  defineResource,
  deleteOrRefuse,
  eachOrSkip,
  given,
  inContract,
  lockRecord,
  lookUp,
  onWholeContract,
  type RecordTable,
  refuse,
  requireLocation,
  requireReferences,
  type Route,
  route,
  saveRecord,
} from '../../platform';

export const READ = 'performance_assessment:read';

export const schemeList = defineList(
  schemesApi.list,
  ({ actor }, { contract_id }) => sql<Scheme & { time_zone: string }>`(
  select scheme.*, contracts.name as contract_name, time_zone, own.code as supplier_contract_code, supplier_id, supplier.name as supplier_name, sums.*
  from assessment_schemes scheme
  join contracts on contracts.id = scheme.contract_id
  join supplier_contracts own on own.id = supplier_contract_id
  join organizations supplier on supplier.id = supplier_id
  cross join lateral (select count(*) as property_count, coalesce(sum(monthly_sum), 0.00) as monthly_sum from contract_sums where scheme_id = scheme.id) sums
  where ${onWholeContract(actor, READ, 'scheme.contract_id')} and ${given('scheme.contract_id', contract_id)}
)`,
);

export const schemes = defineResource(schemesApi, {
  table: 'assessment_schemes',
  list: schemeList,
  locate: inContract,
  async save(ctx, input, before) {
    await requireReferences(ctx, input.contract_id, input, { supplier_contract_id: 'supplier_contracts' });
    const sum = scoreSources.reduce((all, source) => all + input[`${source}_weight`], 0);
    if (sum !== 100) refuse(`The weights add up to ${sum}. Make them 100`, 'orders_weight');
    return saveRecord(ctx, 'assessment_schemes', input, before);
  },
});

function termRows<Item>(
  { actor }: Context,
  table: RecordTable,
  schemeId: number | undefined,
  name: RawBuilder<unknown> = sql``,
): RawBuilder<Item> {
  return sql<Item>`(
    select term.*, contracts.name as contract_name ${name} from ${sql.table(table)} term join contracts on contracts.id = term.contract_id
    where ${onWholeContract(actor, READ, 'term.contract_id')} and ${given('scheme_id', schemeId)}
  )`;
}

const ofScheme = (ctx: Context, { scheme_id }: { scheme_id: number }): Promise<Scheme> =>
  schemeList.one(ctx, { id: scheme_id });

/** What was entered for a property in a month that is still open would drop out of sight with it. */
async function checkNoDeductions(
  { db }: Context,
  { scheme_id, property_id, property_name }: ContractSum,
): Promise<void> {
  const open = await db
    .selectFrom('deductions')
    .innerJoin('assessments', 'assessments.id', 'deductions.assessment_id')
    .select('month')
    .where((where) => where.and({ scheme_id, property_id, status: 'Open' }))
    .executeTakeFirst();
  if (open)
    refuse(
      `${property_name} has deductions in ${formatMonth(open.month)}. Remove them, or make that month final, first`,
      'property_id',
    );
}

export const contractSums = defineResource(contractSumsApi, {
  table: 'contract_sums',
  locate: ofScheme,
  list: defineList(contractSumsApi.list, (ctx, { scheme_id }) =>
    termRows<ContractSum>(
      ctx,
      'contract_sums',
      scheme_id,
      sql`, (select name from properties where id = property_id) as property_name`,
    ),
  ),
  async save(ctx, input, before, { contract_id }) {
    await lockRecord(ctx, 'assessment_schemes', { id: input.scheme_id });
    if (before && before.property_id !== input.property_id) await checkNoDeductions(ctx, before);
    const { lft } = await requireLocation(ctx, contract_id, input.property_id);
    const others = await ctx.db
      .selectFrom('contract_sums')
      .innerJoin('properties', 'properties.id', 'contract_sums.property_id')
      .select(['name', 'lft'])
      .where('scheme_id', '=', input.scheme_id)
      .where('contract_sums.id', '!=', before?.id ?? 0)
      .execute();
    if (others.length >= limits.documentLines)
      refuse(`A scheme scores at most ${limits.documentLines} properties`, 'property_id');
    const overlap = others.find((other) => other.lft.startsWith(lft) || lft.startsWith(other.lft));
    if (overlap) refuse(`This overlaps ${overlap.name}, which is scored already`, 'property_id');
    return saveRecord(ctx, 'contract_sums', { ...input, contract_id }, before);
  },
  remove: (ctx, rows) =>
    eachOrSkip(
      ctx,
      rows,
      ({ property_name }) => property_name,
      (row) => checkNoDeductions(ctx, row).then(() => deleteOrRefuse(ctx, 'contract_sums', [row], 'It')),
    ),
});

const maintenanceWeights = defineResource(maintenanceWeightsApi, {
  table: 'maintenance_weights',
  locate: ofScheme,
  list: defineList(maintenanceWeightsApi.list, (ctx, { scheme_id }) =>
    termRows<MaintenanceWeight>(
      ctx,
      'maintenance_weights',
      scheme_id,
      sql`, (select name from programmes where id = maintenance_id) as programme_name`,
    ),
  ),
  async save(ctx, input, before, { contract_id }) {
    await requireReferences(ctx, contract_id, input, { maintenance_id: 'programmes' });
    return saveRecord(ctx, 'maintenance_weights', { ...input, contract_id }, before);
  },
});

const deductionRates = defineResource(deductionRatesApi, {
  table: 'deduction_rates',
  locate: ofScheme,
  list: defineList(deductionRatesApi.list, (ctx, { scheme_id }) =>
    termRows<DeductionRate>(ctx, 'deduction_rates', scheme_id),
  ),
});

export const schemeRoutes: Route[] = [
  ...[schemes, contractSums, maintenanceWeights, deductionRates].flatMap(({ routes }) => routes),
  route(schemesApi.search, async (ctx, { contract_id, ...query }) => {
    const found = await schemeList.matching(ctx, { contract_id });
    return lookUp(
      ctx,
      sql<Option>`(select id, supplier_contract_code || ' ' || supplier_name as name, contract_name as detail from ${found} schemes)`,
      query,
    );
  }),
];
