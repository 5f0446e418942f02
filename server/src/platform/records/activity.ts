import type { TimelineEntry } from '@precinct/shared-api';
import type { Context } from '../context';
import type { RecordTable } from './write-records';

interface Activity {
  action: string;
  remark?: string | null;
  /** Hidden from suppliers and tenants. */
  isInternal?: boolean;
}

/** Adds a line to a record's timeline: what happened, in the words that its users read. */
export async function logActivity(
  { db, actor, now }: Context,
  table: RecordTable,
  id: number,
  activity: Activity,
): Promise<void> {
  await db
    .insertInto('activity_logs')
    .values({
      work_item_type: table,
      work_item_id: id,
      time_stamp: now.toISOString(),
      actor_id: actor.id,
      action: activity.action,
      remark: activity.remark,
      is_internal: activity.isInternal,
    })
    .execute();
}

/** Newest first. The caller has checked that the record is in scope. */
export function timelineOf({ db, actor }: Context, table: RecordTable, id: number): Promise<TimelineEntry[]> {
  return db
    .selectFrom('activity_logs as log')
    .leftJoin('users', 'users.id', 'log.actor_id')
    .select(['log.id', 'time_stamp', 'action', 'remark', 'users.name as actor'])
    .where('work_item_type', '=', table)
    .where('work_item_id', '=', id)
    .$if(actor.isSupplier || actor.kind === 'tenant', (query) => query.where('is_internal', '=', false))
    .orderBy('log.id', 'desc')
    .execute();
}
