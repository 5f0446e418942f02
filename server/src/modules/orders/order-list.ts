import { ordersApi, type SlaStatus } from '@precinct/shared-api/orders';
import { type NotNull, sql } from 'kysely';
import {
  type Actor,
  allOf,
  atProperty,
  type Condition,
  defineList,
  given,
  isStaff,
  type ListBase,
  scope,
} from '../../platform';
import { awaitsActor } from '../approvals';

export function orderScope(actor: Actor): Condition {
  const inScope = scope(actor, 'order:read', {
    contract: 'orders.contract_id',
    subtree: atProperty('orders.property_id'),
    supplier: 'orders.supplier_id',
  });
  return isStaff(actor)
    ? inScope
    : sql<boolean>`(${inScope} and (orders.issued_at is not null or orders.is_by_supplier))`;
}

const WAS_SUBMITTED = sql<boolean>`orders.id in (select document_id from approval_requests where document_type = 'Work Order')`;

const base: ListBase<{ order_type?: string; approval?: 'awaiting' | 'submitted' }> = {
  table: 'orders',
  where: (ctx, { order_type, approval }) =>
    allOf(
      orderScope(ctx.actor),
      given('order_type', order_type),
      approval && (approval === 'awaiting' ? awaitsActor(ctx, 'Work Order', 'orders.id') : WAS_SUBMITTED),
    ),
  tally: {
    table: 'order_tallies',
    columns: ['contract_id', 'order_type', 'order_status'],
    answers: ({ actor }, { approval }) => approval === undefined && isStaff(actor),
  },
};

export const orderList = defineList(
  ordersApi.list,
  (ctx, params) =>
    ctx.db
      .selectFrom('orders')
      .leftJoin('contracts', 'contracts.id', 'orders.contract_id')
      .leftJoin('properties', 'properties.id', 'orders.property_id')
      .leftJoin('organizations as supplier', 'supplier.id', 'orders.supplier_id')
      .leftJoin('service_categories as category', 'category.id', 'orders.service_category_id')
      .leftJoin('users as officer', 'officer.id', 'orders.fm_officer_id')
      .leftJoin('cases', 'cases.id', 'orders.case_id')
      .leftJoin('issues', 'issues.id', 'orders.issue_id')
      .leftJoin('equipment', 'equipment.id', 'orders.equipment_id')
      .leftJoin('supplier_contracts', 'supplier_contracts.id', 'orders.supplier_contract_id')
      .selectAll('orders')
      .select([
        'equipment.equipment_tag',
        'supplier_contracts.code as supplier_contract_code',
        'issues.issue_number',
      ])
      .select(['contracts.name as contract_name', 'contracts.time_zone', 'supplier.name as supplier_name'])
      .select([
        'properties.name as property_name',
        'properties.root_path',
        'properties.postal_code',
        'properties.lft',
      ])
      .select(['category.name as name_service', 'officer.name as fm_officer_name', 'cases.case_number'])
      .select(
        sql<SlaStatus | null>`case when orders.complete_by is null or order_status = 'Cancelled' then null
        when coalesce(completed_date, orders.paused_at, ${ctx.now.toISOString()}) > orders.complete_by then 'Breached'
        when completed_date is not null then 'Met' when orders.paused_at is not null then 'Paused' else 'Running' end`.as(
          'sla_status',
        ),
      )
      .where(base.where(ctx, params))
      .$narrowType<{
        contract_name: NotNull;
        time_zone: NotNull;
        supplier_name: NotNull;
        property_name: NotNull;
        root_path: NotNull;
        lft: NotNull;
      }>(),
  { base },
);
