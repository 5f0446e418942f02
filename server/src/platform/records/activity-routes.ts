import { type ActivityLog, activityLogsApi, whyNotCorrected } from '@precinct/shared-api/platform';
import { sql } from 'kysely';
import { isStaff } from '../access/actor';
import { authorize } from '../access/authorize';
import type { Context } from '../context';
import { notFound, refuse } from '../errors';
import { attachFiles } from '../files/attach-files';
import { findWorkItem, ownerKind, type OwnerRecord, type WorkItem } from '../files/attachment-owner';
import { type Route, route } from '../http/route';
import { defineList } from '../lists/define-list';
import { audit } from './audit';
import { pastMoment } from './past-moment';

type Located = WorkItem & { time_zone: string };

/** One record's log. The caller finds that record first, through its scope. */
const activityList = defineList(activityLogsApi.list, ({ db, actor }, item: Located) =>
  db
    .selectFrom('activity_logs as log')
    .leftJoin('users', 'users.id', 'log.actor_id')
    .selectAll('log')
    .select([
      'users.name as actor',
      sql<ActivityLog['log_type']>`case when is_manual then 'Manual' else 'System' end`.as('log_type'),
      sql<ActivityLog['status']>`case when is_deleted then 'Deleted' else 'Active' end`.as('status'),
      sql<string>`${item.time_zone}::text`.as('time_zone'),
    ])
    .where('work_item_type', '=', item.work_item_type)
    .where('work_item_id', '=', item.work_item_id)
    .$if(!isStaff(actor), (query) => query.where('is_internal', '=', false).where('is_deleted', '=', false)),
);

async function located<Input extends WorkItem>(ctx: Context, input: Input): Promise<Input & Located> {
  return { ...input, time_zone: (await findWorkItem(ctx, input)).time_zone };
}

async function findToLog(ctx: Context, item: WorkItem): Promise<OwnerRecord> {
  const record = await findWorkItem(ctx, item);
  const { logPermission } = ownerKind(ctx, item.work_item_type);
  authorize(ctx.actor, logPermission ?? refuse('This kind of record takes no activities by hand'), record);
  return record.whyLogLocked ? refuse(record.whyLogLocked) : record;
}

export const activityRoutes: Route[] = [
  route(activityLogsApi.list, async (ctx, input) => activityList.page(ctx, await located(ctx, input))),
  route(activityLogsApi.export, async (ctx, input) => activityList.export(ctx, await located(ctx, input))),

  route(activityLogsApi.create, async (ctx, { photos, ...input }) => {
    const { time_zone } = await findToLog(ctx, input);
    const is_internal = input.is_internal && isStaff(ctx.actor);
    if (is_internal && photos.length > 0)
      refuse(
        'Photos are attached to the record, where the supplier sees them. Add them as an internal remark',
        'photos',
      );
    const after = await ctx.db
      .insertInto('activity_logs')
      .values({
        ...input,
        is_internal,
        is_manual: true,
        actor_id: ctx.actor.id,
        time_stamp: pastMoment(ctx, input.time_stamp, time_zone, 'time_stamp'),
      })
      .returningAll()
      .executeTakeFirstOrThrow();
    await audit(ctx, [{ action: 'create', table: 'activity_logs', id: after.id, after }]);
    const owner = { attachable_type: input.work_item_type, attachable_id: input.work_item_id };
    await attachFiles(
      ctx,
      owner,
      photos.map((file) => ({ file, type: 'Photo' })),
    );
    return activityList.one(ctx, { ...after, time_zone });
  }),

  route(activityLogsApi.update, async (ctx, { id, ...input }) => {
    const stored = ctx.db.selectFrom('activity_logs').selectAll().where('id', '=', id).forNoKeyUpdate();
    const before = (await stored.executeTakeFirst()) ?? notFound('activity');
    const { time_zone } = await findToLog(ctx, before);
    const row = await activityList.one(ctx, { ...before, time_zone });
    const reason = whyNotCorrected(row, ctx.actor);
    if (reason) refuse(reason);
    const changes = {
      ...input,
      is_internal: input.is_internal && isStaff(ctx.actor),
      time_stamp: pastMoment(ctx, input.time_stamp ?? before.time_stamp, time_zone, 'time_stamp'),
    };
    await ctx.db.updateTable('activity_logs').set(changes).where('id', '=', id).execute();
    await audit(ctx, [
      { action: 'update', table: 'activity_logs', id, before, after: { ...before, ...changes } },
    ]);
    return activityList.one(ctx, { ...before, time_zone });
  }),

  route(activityLogsApi.delete, async (ctx, input) => {
    const { time_zone } = await findToLog(ctx, input);
    return activityList.bulk(
      ctx,
      { ...input, time_zone },
      {
        whyNot: (row) => whyNotCorrected(row, ctx.actor),
        async run(rows) {
          const ids = rows.map(({ id }) => id);
          const deleted = await ctx.db
            .updateTable('activity_logs')
            .set({ is_deleted: true })
            .where('id', 'in', ids)
            .returningAll()
            .execute();
          await audit(
            ctx,
            deleted.map((after) => ({
              action: 'update',
              table: 'activity_logs',
              id: after.id,
              before: { ...after, is_deleted: false },
              after,
            })),
          );
          return { total: ids.length, skipped: [] };
        },
      },
    );
  }),
];
