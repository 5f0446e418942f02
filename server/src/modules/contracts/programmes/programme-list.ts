import { type Programme, programmesApi } from '@precinct/shared-api/contracts';
import { type Expression, sql } from 'kysely';
import { type Condition, defineList, readable, type SystemContext, todayIn } from '../../../platform';
import { clientPrice } from '../rates/rate-list';
import { subjectsOf } from './subjects';

/** The condition may use `programmes`. */
export function programmeRows(ctx: SystemContext, condition: Condition): Expression<Programme> {
  const price = sql`coalesce((
    select unit_price from supplier_prices
    where supplier_contract_id = own.id and sor_item_id = sor_items.id and effective_date <= ${todayIn(ctx)}
    order by effective_date desc limit 1
  ), ${clientPrice(ctx, 'unit_price')})`;
  return ctx.db
    .selectFrom('programmes')
    .innerJoin('contracts', 'contracts.id', 'programmes.contract_id')
    .leftJoin('equipment_groups as type', 'type.id', 'programmes.equipment_group_id')
    .leftJoin('recurring_modes as mode', 'mode.id', 'programmes.sor_recurring_mode_id')
    .leftJoin('checklist_templates as checklist', 'checklist.id', 'programmes.checklist_template_id')
    .leftJoin('maintenance_standards as standard', 'standard.id', 'programmes.maintenance_standard_id')
    .leftJoin('sor_items', 'sor_items.id', 'programmes.sor_item_id')
    .leftJoin('supplier_contracts as own', 'own.id', 'programmes.supplier_contract_id')
    .leftJoin('organizations as supplier', 'supplier.id', 'own.supplier_id')
    .leftJoin('teams', 'teams.id', 'programmes.team_in_charge_id')
    .leftJoin('users', 'users.id', 'programmes.staff_in_charge_id')
    .leftJoinLateral(
      sql<{
        subject_count: number;
      }>`(select count(*) as subject_count from ${subjectsOf(sql`programmes.id`)} subject)`.as('counted'),
      (join) => join.onTrue(),
    )
    .selectAll('programmes')
    .select([
      'contracts.name as contract_name',
      'type.path as equipment_group',
      'mode.name as recurring_mode',
    ])
    .select([
      'checklist.name as checklist',
      'standard.code as standard',
      'sor_items.sor_code',
      'subject_count',
    ])
    .select([
      'supplier.name as supplier_name',
      'teams.name as team_in_charge_name',
      'users.name as staff_in_charge_name',
    ])
    .select([
      price.as('unit_price'),
      sql`round(${price} * subject_count * mode.times_a_year, 2)`.as('yearly_cost'),
    ])
    .where(condition)
    .$castTo<Programme>();
}

export const programmeList = defineList(programmesApi.list, (ctx, params) =>
  programmeRows(ctx, readable(ctx.actor, programmesApi, 'programmes', params)),
);
