import type { Permission } from '@precinct/shared-api';
import { inUseStatuses } from '@precinct/shared-api/contracts';
import {
  type AssetScheduleRow,
  assetSchedulesApi,
  doneJobStatuses,
  openJobStatuses,
  type PropertyScheduleRow,
  propertySchedulesApi,
} from '@precinct/shared-api/jobs';
import { type RawBuilder, sql } from 'kysely';
import { type Condition, type Context, defineList, given, scope } from '../../../platform';
import { subjectsOf } from '../../contracts';
import { statusIn } from '../job-list';

interface Params {
  contract_id?: number;
  maintenance_id?: number;
}

/** The columns and joins for what was last done and what comes next, given which jobs are the row's. */
function activity(
  isOwn: Condition,
  { maintenance_id }: Params,
): { columns: RawBuilder<unknown>; joins: RawBuilder<unknown> } {
  const own = sql`from jobs where ${isOwn} and ${given('jobs.maintenance_id', maintenance_id)}`;
  return {
    columns: sql`
      contracts.name as contract_name, properties.id as property_id, properties.lft, properties.name as property_name, properties.root_path,
      properties.postal_code,
      (select (max(completed_at) at time zone contracts.time_zone)::date ${own} and ${statusIn(doneJobStatuses)}) as last_activity,
      next.id as coming_job, next.planned_date as upcoming_activity, programmes.name as maint_description,
      supplier.name as contractor, teams.name as team_in_charge_name, users.name as staff_in_charge_name`,
    joins: sql`
      join contracts on contracts.id = properties.contract_id
      left join jobs next on next.id = (select jobs.id ${own} and ${statusIn(openJobStatuses)} order by planned_date, jobs.id limit 1)
      left join programmes on programmes.id = next.maintenance_id
      left join organizations supplier on supplier.id = next.supplier_id
      left join teams on teams.id = next.team_in_charge_id
      left join users on users.id = next.staff_in_charge_id`,
  };
}

function visible({ actor }: Context, permissions: Permission[], { contract_id }: Params): Condition {
  const inScope = scope(actor, permissions, {
    contract: 'properties.contract_id',
    subtree: (contains) => contains('properties.lft'),
  });
  return sql<boolean>`${inScope} and ${given('properties.contract_id', contract_id)}`;
}

export interface AssetActivity extends AssetScheduleRow {
  contract_kind: string;
}

/** The assets in use, or those of them that a programme is for. */
export function assetActivityRows(
  ctx: Context,
  permissions: Permission[],
  params: Params,
): RawBuilder<AssetActivity> {
  const { columns, joins } = activity(sql<boolean>`jobs.equipment_id = equipment.id`, params);
  const isCovered = params.maintenance_id
    ? sql`equipment.id in (select equipment_id from ${subjectsOf(params.maintenance_id)} subject)`
    : sql`true`;
  return sql<AssetActivity>`(
    select equipment.id, equipment.version, equipment.contract_id, equipment_tag, equipment.name, equipment.status, installation_date,
      extract(year from age(${ctx.now.toISOString()}::timestamptz at time zone contracts.time_zone, installation_date))::int as age,
      kind.name as equipment_group, brands.name as manufacturer, model.name as model, contracts.kind as contract_kind, ${columns}
    from equipment
    join properties on properties.id = equipment.property_id
    left join equipment_groups kind on kind.id = equipment.equipment_group_id
    left join type_brands on type_brands.id = equipment.type_brand_id
    left join brands on brands.id = type_brands.brand_id
    left join equipment_models model on model.id = equipment.model_id
    ${joins}
    where equipment.status = any(${inUseStatuses}) and ${visible(ctx, permissions, params)} and ${isCovered}
  )`;
}

export const assetScheduleList = defineList(assetSchedulesApi.list, (ctx, params) =>
  assetActivityRows(ctx, ['maintenance_schedule:read', 'lift_inspection_scheduling:read'], params),
);

/** Without a programme: the places of the types that some programme is for. */
export const propertyScheduleList = defineList(propertySchedulesApi.list, (ctx, params) => {
  const { columns, joins } = activity(
    sql<boolean>`jobs.property_id = properties.id and jobs.equipment_id is null`,
    params,
  );
  const isCovered = params.maintenance_id
    ? sql`properties.id in (select property_id from ${subjectsOf(params.maintenance_id)} subject where equipment_id is null)`
    : sql`(properties.contract_id, properties.type) in (select contract_id, property_type from programmes)`;
  return sql<PropertyScheduleRow>`(
    select properties.id, properties.version, properties.contract_id, properties.name, properties.type as type_abbreviation,
      properties.street_no, properties.street_name, ${columns}
    from properties ${joins}
    where ${visible(ctx, ['maintenance_schedule:read'], params)} and ${isCovered}
  )`;
});
