import { equals } from '@precinct/shared-api';
import type { caseViews } from '@precinct/shared-api/cases';
import { type Case, casesApi, type CaseSlaState } from '@precinct/shared-api/cases';
import { type Expression, type NotNull, type RawBuilder, sql } from 'kysely';
import {
  type Actor,
  allOf,
  atProperty,
  type Condition,
  type Context,
  defineList,
  given,
  type ListBase,
  remarksOf,
  requireContract,
  scope,
  type SystemContext,
  timelineOf,
  withPhotoUrls,
} from '../../platform';
import { customColumns, SLA_TARGETS } from '../contracts';
import { fieldsOf } from './settings/case-fields';

export const phoneEnding = (phone: Expression<string | null> | string): RawBuilder<string> =>
  sql<string>`right(regexp_replace(${phone}, '\\D', '', 'g'), 8)`;

/** A number that is withheld, or too short to tell people apart, matches nobody. */
export const hasPhone = (phone: string): Condition =>
  phone.replace(/\D/g, '').length < 6
    ? sql<boolean>`false`
    : sql<boolean>`${phoneEnding(sql.ref('cases.requestor_phone'))} = ${phoneEnding(phone)}`;

export const caseScope = (actor: Actor): Condition =>
  scope(actor, 'case_management:read', {
    contract: 'cases.contract_id',
    subtree: atProperty('cases.property_id'),
    tenant: 'cases.requestor_user_id',
  });

function slaState({ now }: SystemContext): RawBuilder<CaseSlaState | null> {
  const time = sql`${now.toISOString()}::timestamptz`;
  const missed = SLA_TARGETS.map(
    ({ due, actual }) =>
      sql`coalesce(${sql.id('cases', actual)}, cases.paused_at, ${time}) > ${sql.id('cases', due)}`,
  );
  return sql`case
    when cases.complete_by is null or cases.status = 'Cancelled' then null
    when ${sql.join(missed, sql` or `)} then 'Breached'
    when cases.completed_at is not null then 'Met'
    when cases.paused_at is not null then 'Paused'
    when cases.warn_at <= ${time} then 'At risk'
    else 'Running' end`;
}

const VIEWS: Record<(typeof caseViews)[number], Condition | undefined> = {
  all: undefined,
  opening: sql<boolean>`cases.status <> 'Closed'`,
  closed: sql<boolean>`cases.status = 'Closed'`,
};

const base: ListBase<{ contract_id?: number; view?: keyof typeof VIEWS; caller?: string }> = {
  table: 'cases',
  where: ({ actor }, { contract_id, view = 'all', caller }) =>
    allOf(
      caseScope(actor),
      given('cases.contract_id', contract_id),
      VIEWS[view],
      caller === undefined ? undefined : hasPhone(caller),
    ),
  tally: {
    table: 'case_tallies',
    columns: ['contract_id', 'status'],
    answers: ({ actor }, { caller }) => caller === undefined && actor.kind !== 'tenant',
  },
};

export const caseList = defineList(
  casesApi.list,
  (ctx, params) =>
    ctx.db
      .selectFrom('cases')
      .leftJoin('contracts', 'contracts.id', 'cases.contract_id')
      .leftJoin('properties', 'properties.id', 'cases.property_id')
      .leftJoin('service_categories as category', 'category.id', 'cases.service_category_id')
      .leftJoin('users as recorder', 'recorder.id', 'cases.recorded_by')
      .leftJoin('users as person', 'person.id', 'cases.person_in_charge_id')
      .leftJoin('fault_types', 'fault_types.id', 'cases.fault_type_id')
      .leftJoin('feedback_natures as nature', 'nature.id', 'cases.nature_feedback_id')
      .leftJoin('requestor_types', 'requestor_types.id', 'cases.requestor_type_id')
      .leftJoin('requestor_companies', 'requestor_companies.id', 'cases.requestor_company_id')
      .leftJoin('cases as parent', 'parent.id', 'cases.parent_case_id')
      .selectAll('cases')
      .select(['contracts.name as contract_name', 'contracts.time_zone'])
      .select([
        'properties.name as property_name',
        'properties.root_path',
        'properties.postal_code',
        'properties.lft',
      ])
      .select([
        'category.name as service_category_name',
        'fault_types.name as fault_type',
        'nature.path as nature_of_feedback',
      ])
      .select([
        'recorder.name as recorded_by_name',
        'person.name as person_in_charge',
        'parent.case_number as parent_case_number',
      ])
      .select([
        'requestor_types.name as requestor_type',
        'requestor_companies.name as requestor_company',
        slaState(ctx).as('sla_state'),
      ])
      .select(sql<boolean>`exists (select from orders where orders.case_id = cases.id)`.as('has_work_order'))
      .where(base.where(ctx, params))
      .$narrowType<{
        contract_name: NotNull;
        time_zone: NotNull;
        property_name: NotNull;
        root_path: NotNull;
        lft: NotNull;
      }>(),
  {
    async customColumns(ctx, { contract_id }) {
      if (contract_id === undefined) return [];
      await requireContract(ctx, contract_id);
      return customColumns(await fieldsOf(ctx, contract_id));
    },
    base,
  },
);

export async function caseDetail(ctx: Context, { id }: { id: number }): Promise<Case> {
  const row = await caseList.one(ctx, { id });
  const duplicates = await caseList.page(ctx, { filter: { parent_case_id: equals(id) }, limit: 200 });
  return {
    ...row,
    timeline: await timelineOf(ctx, 'cases', id),
    remarks: withPhotoUrls(ctx, await remarksOf(ctx, 'cases', id)),
    duplicates: duplicates.items,
    fields: await fieldsOf(ctx, row.contract_id),
  };
}
