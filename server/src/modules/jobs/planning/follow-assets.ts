import { inUseStatuses } from '@precinct/shared-api/contracts';
import { unstartedJobStatuses } from '@precinct/shared-api/jobs';
import { sql } from 'kysely';
import { type Condition, logActivities, type Subscription, updateAll, withIds } from '../../../platform';
import { assetReplaced, assetsChanged } from '../../contracts';
import { statusIn } from '../job-list';
import { todayOfJob, unstartedStatus } from './job-conditions';

const IS_IN_USE = sql<boolean>`(select status = any(${inUseStatuses}) from equipment where equipment.id = jobs.equipment_id)`;
const PLACE = sql`(select property_id from equipment where equipment.id = jobs.equipment_id)`;

export const followAssets: Subscription[] = [
  /** The new asset takes the old one's place in its schedules, and its jobs that are not started. */
  assetReplaced.subscribe(async (ctx, { id, replaced_by_id }) => {
    const theirs = sql`
      select maintenance_id from schedules join schedule_subjects on schedule_id = schedules.id where equipment_id = ${replaced_by_id}
    `;
    const isNew = sql<boolean>`maintenance_id not in (${theirs})`;
    const ids = await updateAll(
      ctx,
      'jobs',
      sql<boolean>`equipment_id = ${id} and ${statusIn(unstartedJobStatuses)} and ${isNew}`,
      { equipment_id: replaced_by_id },
    );
    await ctx.db
      .updateTable('schedule_subjects')
      .set({ equipment_id: replaced_by_id })
      .where('equipment_id', '=', id)
      .where(sql<boolean>`schedule_id in (select id from schedules where ${isNew})`)
      .execute();
    await logActivities(
      ctx,
      'jobs',
      ids.map((job) => ({ id: job, action: 'Passed to the asset that replaced its own' })),
    );
  }),

  assetsChanged.subscribe(async (ctx, { ids }) => {
    const theirs = (condition: Condition): Condition =>
      sql<boolean>`${withIds(ids, 'equipment_id')} and ${condition}`;
    const retired = await updateAll(
      ctx,
      'jobs',
      theirs(sql`${statusIn(unstartedJobStatuses)} and not ${IS_IN_USE}`),
      { job_status: 'Inactive' },
    );
    const isWanted = sql<boolean>`job_status = 'Inactive' and ${IS_IN_USE} and due_by >= ${todayOfJob(ctx)}`;
    const back = await updateAll(ctx, 'jobs', theirs(isWanted), { job_status: unstartedStatus(ctx) });
    await updateAll(ctx, 'jobs', theirs(sql`${statusIn(unstartedJobStatuses)} and property_id <> ${PLACE}`), {
      property_id: PLACE,
    });
    await logActivities(ctx, 'jobs', [
      ...retired.map((id) => ({ id, action: 'Inactive, because its asset is out of use' })),
      ...back.map((id) => ({ id, action: 'Back in the plan, because its asset is in use again' })),
    ]);
  }),
];
