import { jobActionsApi, subjectLookup } from '@precinct/shared-api/jobs';
import { unissuedOrderStatuses, workingOrderStatuses } from '@precinct/shared-api/orders';
import { sql } from 'kysely';
import {
  anywhere,
  given,
  isStaff,
  locationScope,
  lookUp,
  requireContract,
  type Route,
  route,
  scope,
} from '../../../platform';
import { subjectsOf } from '../../contracts';
import { orderScope } from '../../orders';
import { peopleFor } from './assign-jobs';
import { requireProgramme } from './programme';

const SUBJECT_KINDS = {
  equipment: sql<boolean>`equipment_group_id is not null`,
  properties: sql<boolean>`equipment_group_id is null`,
  lifts: sql<boolean>`equipment_group_id is not null and contracts.kind = 'Lift'`,
};

export const jobLookupRoutes: Route[] = [
  route(jobActionsApi.people, async (ctx, input) => {
    await requireContract(ctx, input.contract_id);
    const { isSupplier, organizationId } = ctx.actor;
    const people = peopleFor(
      ctx.db,
      input.contract_id,
      isSupplier ? organizationId : (input.supplier_id ?? null),
    )
      .select(sql<string | null>`(select name from organizations where id = organization_id)`.as('detail'))
      .where(isSupplier ? sql<boolean>`organization_id = ${organizationId}` : sql.lit(isStaff(ctx.actor)));
    return lookUp(ctx, people, input);
  }),

  route(jobActionsApi.programmes, (ctx, input) => {
    const programmes = ctx.db
      .selectFrom('programmes')
      .innerJoin('contracts', 'contracts.id', 'programmes.contract_id')
      .select([
        'programmes.id',
        'programmes.name',
        'contract_id',
        'contracts.name as detail',
        SUBJECT_KINDS.equipment.as('is_for_equipment'),
      ])
      .where(scope(ctx.actor, 'any-duty', { contract: 'contract_id', subtree: anywhere }))
      .where(given('contract_id', input.contract_id))
      .where(given('programmes.active', input.id ? undefined : true))
      .where(input.subjects ? SUBJECT_KINDS[input.subjects] : sql.lit(true));
    return lookUp(ctx, programmes, input);
  }),

  route(jobActionsApi.openOrders, (ctx, input) => {
    const orders = ctx.db
      .selectFrom('orders')
      .innerJoin('organizations', 'organizations.id', 'orders.supplier_id')
      .innerJoin('properties', 'properties.id', 'orders.property_id')
      .select(['orders.id', 'order_number as name'])
      .select(
        sql<string | null>`concat_ws(' · ', organizations.name, properties.name, orders.description)`.as(
          'detail',
        ),
      )
      .where(orderScope(ctx.actor))
      .where(sql<boolean>`order_type = 'Preventive' and fee_month is null`)
      .where('order_status', 'in', [...unissuedOrderStatuses, ...workingOrderStatuses]);
    return lookUp(ctx, orders, input);
  }),

  route(subjectLookup, async (ctx, input) => {
    const { id } = await requireProgramme(ctx, input.maintenance_id, { toRead: true });
    const subjects = ctx.db
      .selectFrom(subjectsOf(id).as('subject'))
      .innerJoin('properties', 'properties.id', 'subject.property_id')
      .leftJoin('equipment', 'equipment.id', 'subject.equipment_id')
      .select([
        'subject_id as id',
        'root_path as detail',
        sql<string>`coalesce(equipment_tag, properties.name)`.as('name'),
      ])
      .where(locationScope(ctx.actor, 'any-duty'))
      .where(sql.lit(isStaff(ctx.actor)));
    return lookUp(ctx, subjects, input);
  }),
];
