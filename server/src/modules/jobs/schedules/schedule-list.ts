import { type Schedule, schedulesApi } from '@precinct/shared-api/jobs';
import { sql } from 'kysely';
import { type Context, defineList, given, readable } from '../../../platform';

export const scheduleList = defineList(schedulesApi.list, ({ db, actor }, params) =>
  db
    .selectFrom('schedules')
    .innerJoin('contracts', 'contracts.id', 'schedules.contract_id')
    .innerJoin('programmes', 'programmes.id', 'schedules.maintenance_id')
    .selectAll('schedules')
    .select(['contracts.name as contract_name', 'programmes.name as maint_description'])
    .select([
      sql<boolean>`equipment_group_id is not null`.as('is_for_equipment'),
      sql<number>`(select count(*) from schedule_subjects where schedule_id = schedules.id)`.as(
        'subject_count',
      ),
    ])
    .where(readable(actor, { modules: ['maintenance_schedule'] }, 'schedules', params))
    .where(given('maintenance_id', params.maintenance_id)),
);

export async function scheduleDetail(
  ctx: Context,
  { id, contract_id }: { id: number; contract_id: number },
): Promise<Schedule> {
  const schedule = await scheduleList.one(ctx, { id, contract_id });
  const named = ctx.db
    .selectFrom('schedule_subjects')
    .select('subject_id')
    .where('schedule_id', '=', id)
    .orderBy('id');
  const ids = schedule.covers_all ? [] : (await named.execute()).map(({ subject_id }) => subject_id);
  return {
    ...schedule,
    equipment_list: schedule.is_for_equipment ? ids : [],
    property_list: schedule.is_for_equipment ? [] : ids,
  };
}
