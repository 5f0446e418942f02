import { equals } from '@precinct/shared-api';
import { type HotButton, hotButtonsApi, openHotButtonStatuses } from '@precinct/shared-api/cases';
import { type RawBuilder, sql } from 'kysely';
import {
  type Context,
  defineList,
  readable,
  remarksOf,
  type SystemContext,
  timelineOf,
  todayIn,
} from '../../../platform';
import { orderScope } from '../../orders';
import { caseList } from '../case-list';

const namesOf = (table: string, key: string, name = 'name'): RawBuilder<string | null> => sql<string | null>`(
  select string_agg(${sql.id('named', name)}, ', ' order by subject.position)
  from hot_button_subjects subject join ${sql.table(table)} named on named.id = ${sql.id('subject', key)}
  where subject.hot_button_id = hot_buttons.id
)`;

const idsOf = (key: string): RawBuilder<number[]> => sql<number[]>`array(
  select ${sql.id(key)} from hot_button_subjects
  where hot_button_id = hot_buttons.id and ${sql.id(key)} is not null order by position
)`;

/** For a query that joins `contracts`. */
export const isOverdue = (ctx: SystemContext): RawBuilder<boolean> =>
  sql<boolean>`coalesce(hot_buttons.status = any(${openHotButtonStatuses}) and hot_buttons.expiry_date < ${todayIn(ctx)}, false)`;

export const hotButtonList = defineList(hotButtonsApi.list, (ctx, params) =>
  ctx.db
    .selectFrom('hot_buttons')
    .innerJoin('contracts', 'contracts.id', 'hot_buttons.contract_id')
    .innerJoin('properties', 'properties.id', 'hot_buttons.property_id')
    .innerJoin('users as recorder', 'recorder.id', 'hot_buttons.recorded_by')
    .leftJoin('users as owner', 'owner.id', 'hot_buttons.user_id')
    .selectAll('hot_buttons')
    .select(['contracts.name as contract_name', 'contracts.time_zone', 'owner.name as user_name'])
    .select(['properties.name as property_name', 'properties.root_path', 'properties.lft'])
    .select([
      'recorder.name as recorded_by_name',
      'recorder.email as recorded_by_email',
      'recorder.phone as recorded_by_phone',
    ])
    .select([
      sql<string>`concat_ws(', ', properties.name, ${namesOf('properties', 'property_id')})`.as('locations'),
      namesOf('service_categories', 'service_category_id').as('service_categories'),
      namesOf('equipment', 'equipment_id', 'equipment_tag').as('equipment'),
      idsOf('property_id').as('property_ids'),
      idsOf('service_category_id').as('service_category_ids'),
      idsOf('equipment_id').as('equipment_ids'),
      isOverdue(ctx).as('is_overdue'),
      sql<number>`(select count(*)::int from hot_button_links where hot_button_id = hot_buttons.id)`.as(
        'case_count',
      ),
    ])
    .where(readable(ctx.actor, hotButtonsApi, 'hot_buttons', params, 'properties.lft')),
);

export type ListedHotButton = Awaited<ReturnType<typeof hotButtonList.one>>;

/** The cases of a contract that the actor may open, as a subquery. */
export const casesOn = (ctx: Context, contractId: number): Promise<RawBuilder<HotButton['cases'][number]>> =>
  caseList.matching(ctx, { filter: { contract_id: equals(contractId) } });

export async function hotButtonDetail(ctx: Context, row: ListedHotButton): Promise<HotButton> {
  const { rows: cases } = await sql<HotButton['cases'][number]>`
    select id, case_number, status, feedback_detail, property_name from ${await casesOn(ctx, row.contract_id)} as seen
    where id in (select case_id from hot_button_links where hot_button_id = ${row.id}) order by id
  `.execute(ctx.db);
  const order = await ctx.db
    .selectFrom('orders')
    .select(['id', 'order_number', 'order_status', 'description'])
    .where('id', '=', row.work_order_id ?? 0)
    .where(orderScope(ctx.actor))
    .executeTakeFirst();
  return {
    ...row,
    cases,
    work_order: order ?? null,
    remarks: await remarksOf(ctx, 'hot_buttons', row.id),
    timeline: await timelineOf(ctx, 'hot_buttons', row.id),
  };
}
