import {
  type PrioritySet,
  prioritySetsApi,
  type PriorityTimes,
  priorityTimesApi,
} from '@precinct/shared-api/contracts';
import { type Expression, sql } from 'kysely';
import {
  type Context,
  defineList,
  defineResource,
  fold,
  given,
  inContract,
  isMaster,
  ownedRows,
  refuse,
  requireContract,
  type Route,
  route,
  saveRecord,
  staffLookup,
  syncParts,
} from '../../../platform';

export function checkTimes(
  { respond_minutes, attend_minutes, complete_minutes }: PriorityTimes,
  prefix = '',
): void {
  if (respond_minutes && respond_minutes > (attend_minutes ?? complete_minutes))
    refuse(
      'The time to respond cannot be longer than those to attend and complete',
      `${prefix}respond_minutes`,
    );
  if (attend_minutes && attend_minutes > complete_minutes)
    refuse('The time to attend cannot be longer than that to complete', `${prefix}attend_minutes`);
}

const TIMES = sql`from priority_times times where times.priority_set_id = priority_sets.id`;
const NAMES = sql<
  string | null
>`(select string_agg(priority_name, ', ' order by complete_minutes, times.id) ${TIMES})`;

function sets(
  { db, actor }: Context,
  params: { contract_id?: number; is_master?: boolean; with_masters?: boolean },
): Expression<PrioritySet> {
  return db
    .selectFrom('priority_sets')
    .selectAll()
    .select([isMaster('priority_sets'), NAMES.as('priority_names')])
    .select(
      sql<
        PrioritySet['priority_options']
      >`(select coalesce(jsonb_agg(times order by complete_minutes, times.id), '[]') ${TIMES})`.as(
        'priority_options',
      ),
    )
    .where(ownedRows(actor, prioritySetsApi, 'priority_sets', params));
}

const setList = defineList(prioritySetsApi.list, sets);
export const usableSets = defineList(prioritySetsApi.ofContract, (ctx, { contract_id }) =>
  sets(ctx, { contract_id, with_masters: true }),
);

export const prioritySets = defineResource(prioritySetsApi, {
  table: 'priority_sets',
  list: setList,
  locate: inContract,
  async save(ctx, { priority_options, ...details }, before) {
    priority_options.forEach((times, at) => checkTimes(times, `priority_options.${at}.`));
    const { id, contract_id } = await saveRecord(ctx, 'priority_sets', details, before);
    await syncParts(ctx, 'priority_times', {
      stored: await ctx.db
        .selectFrom('priority_times')
        .selectAll()
        .where('priority_set_id', '=', id)
        .execute(),
      wanted: priority_options.map((times) => ({ ...times, contract_id, priority_set_id: id })),
      keyOf: ({ priority_name }) => fold(priority_name),
      what: 'A priority',
    });
    return { id };
  },
});

const priorityTimes = defineResource(priorityTimesApi, {
  table: 'priority_times',
  locate: (ctx, input) => setList.one(ctx, { id: input.priority_set_id }),
  list: defineList(priorityTimesApi.list, ({ db, actor }, params) =>
    db
      .selectFrom('priority_times')
      .innerJoin('priority_sets', 'priority_sets.id', 'priority_times.priority_set_id')
      .selectAll('priority_times')
      .select(['priority_title', isMaster('priority_times')])
      .where(ownedRows(actor, priorityTimesApi, 'priority_times', params))
      .where(given('priority_set_id', params.priority_set_id)),
  ),
  save(ctx, input, before, { contract_id }) {
    checkTimes(input);
    return saveRecord(ctx, 'priority_times', { ...input, contract_id }, before);
  },
});

export const prioritySetRoutes: Route[] = [
  ...prioritySets.routes,
  ...priorityTimes.routes,
  route(prioritySetsApi.ofContract, async (ctx, input) => {
    await requireContract(ctx, input.contract_id);
    return usableSets.page(ctx, input);
  }),
  staffLookup(
    prioritySetsApi.search,
    (db) =>
      db
        .selectFrom('priority_sets')
        .select(['id', 'priority_title as name', NAMES.as('detail'), 'contract_id']),
    { withMasters: true },
  ),
];
