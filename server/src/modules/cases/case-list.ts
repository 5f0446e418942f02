import { type Case, casesApi } from '@precinct/shared-api/cases';
import { sql } from 'kysely';
import { atProperty, type Context, defineList, scope, timelineOf } from '../../platform';

export const caseList = defineList(casesApi.list, ({ db, actor }) =>
  db
    .selectFrom('cases')
    .innerJoin('contracts', 'contracts.id', 'cases.contract_id')
    .innerJoin('properties', 'properties.id', 'cases.property_id')
    .leftJoin('service_categories as category', 'category.id', 'cases.service_category_id')
    .leftJoin('users as recorder', 'recorder.id', 'cases.recorded_by')
    .leftJoin('fault_types', 'fault_types.id', 'cases.fault_type_id')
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
      'recorder.name as recorded_by_name',
    ])
    .select(sql<boolean>`exists (select from orders where orders.case_id = cases.id)`.as('has_work_order'))
    .where(
      scope(actor, 'case_management:read', {
        contract: 'cases.contract_id',
        subtree: atProperty('cases.property_id'),
        tenant: 'cases.requestor_user_id',
      }),
    ),
);

export async function caseDetail(ctx: Context, { id }: { id: number }): Promise<Case> {
  return { ...(await caseList.one(ctx, { id })), timeline: await timelineOf(ctx, 'cases', id) };
}
