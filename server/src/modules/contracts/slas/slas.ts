import { type OutputOf, type ParsedInputOf, wallClock } from '@precinct/shared-api';
import { contractLookups, type Copied, slasApi } from '@precinct/shared-api/contracts';
import { sql } from 'kysely';
import {
  authorizeChange,
  type Context,
  defineList,
  defineResource,
  fold,
  inContract,
  instantOf,
  isStaff,
  notFound,
  readable,
  refuse,
  requireContract,
  requireReferences,
  type Route,
  route,
  saveRecord,
} from '../../../platform';
import { settingsOf } from '../client-contracts/contract-settings';
import { calendarOf } from './operating-hours';
import { checkTimes, usableSets } from './priority-sets';
import { countOrRefuse, defaultPriority, priorityNames } from './sla-targets';

export const slas = defineResource(slasApi, {
  table: 'slas',
  locate: inContract,
  list: defineList(slasApi.list, ({ db, actor }, params) =>
    db
      .selectFrom('slas')
      .innerJoin('contracts', 'contracts.id', 'slas.contract_id')
      .leftJoin('service_categories as category', 'category.id', 'slas.service_category_id')
      .leftJoin('operating_hours as hours', 'hours.id', 'slas.operating_hour_id')
      .selectAll('slas')
      .select(['contracts.name as contract_name', 'contracts.time_zone', 'category.path as service_category'])
      .select(sql<string>`coalesce(hours.name, 'Round the clock')`.as('operating_hours'))
      .where(readable(actor, slasApi, 'slas', params)),
  ),
  async save(ctx, input, before) {
    checkTimes(input);
    await requireReferences(ctx, input.contract_id, input, { service_category_id: 'service_categories' });
    const calendar = await calendarOf(
      ctx,
      await requireContract(ctx, input.contract_id),
      input.operating_hour_id,
    );
    countOrRefuse(calendar, ctx.now, input.complete_minutes);
    return saveRecord(ctx, 'slas', input, before);
  },
});

export async function applyPrioritySet(
  ctx: Context,
  { priority_set_id, ...where }: ParsedInputOf<typeof slasApi.applySet>,
): Promise<Copied> {
  authorizeChange(ctx.actor, slasApi, 'create', await inContract(ctx, where));
  const { priority_options } = await usableSets.one(ctx, {
    id: priority_set_id,
    contract_id: where.contract_id,
  });
  if (priority_options.length === 0) refuse('This set has no priorities', 'priority_set_id');
  const present = await ctx.db
    .selectFrom('slas')
    .select('priority_name')
    .where('contract_id', '=', where.contract_id)
    .where('service_category_id', 'is not distinct from', where.service_category_id)
    .execute();
  const missing = priority_options.filter(
    (times) => !present.some(({ priority_name }) => fold(priority_name) === fold(times.priority_name)),
  );
  for (const times of missing) await slas.create(ctx, { ...times, ...where });
  return { added: missing.length, skipped: priority_options.length - missing.length };
}

async function previewTarget(
  ctx: Context,
  input: ParsedInputOf<typeof slasApi.preview>,
): Promise<OutputOf<typeof slasApi.preview>> {
  const contract = await requireContract(ctx, input.contract_id);
  if (!isStaff(ctx.actor)) notFound('contract');
  const calendar = await calendarOf(ctx, contract, input.operating_hour_id);
  const start = instantOf(input.start, contract.time_zone, 'start');
  const { due, stretches } = countOrRefuse(calendar, start, input.minutes);
  const [first, last] = [wallClock(start, contract.time_zone).date, wallClock(due, contract.time_zone).date];
  return {
    due: due.toISOString(),
    stretches: stretches.map(({ from, to }) => ({
      from: new Date(from).toISOString(),
      to: new Date(to).toISOString(),
      minutes: Math.round((to - from) / 60_000),
    })),
    holidays: calendar.holidays.filter(({ date }) => date >= first && date <= last),
  };
}

export const slaRoutes: Route[] = [
  ...slas.routes,
  route(slasApi.applySet, applyPrioritySet),
  route(slasApi.preview, previewTarget),
  route(contractLookups.priorities, async (ctx, { contract_id, service_category_id }) => {
    await requireContract(ctx, contract_id);
    const names = await priorityNames(ctx, contract_id, service_category_id);
    return {
      names,
      default_name: defaultPriority(names, (await settingsOf(ctx, contract_id)).default_priority),
    };
  }),
];
