import type { TimelineEntry } from '@precinct/shared-api';
import { sql } from 'kysely';
import { actorIdOf, type Context, type SystemContext } from '../context';
import type { RecordTable } from './write-records';

interface Activity {
  action: string;
  remark?: string | null;
  /** Hidden from suppliers and tenants. */
  isInternal?: boolean;
  /** The mail that it notes, which can be answered from the log. */
  emailId?: number | null;
}

/** Adds a line to a record's timeline: what happened, in the words that its users read. */
export function logActivity(
  ctx: SystemContext,
  table: RecordTable,
  id: number,
  activity: Activity,
): Promise<void> {
  return logActivities(ctx, table, [{ ...activity, id }]);
}

export async function logActivities(
  ctx: SystemContext,
  table: RecordTable,
  activities: (Activity & { id: number })[],
): Promise<void> {
  if (activities.length === 0) return;
  const rows = activities.map(({ id, action, remark, isInternal = false, emailId }) => ({
    work_item_id: id,
    action,
    remark,
    is_internal: isInternal,
    email_id: emailId,
  }));
  await sql`
    insert into activity_logs (work_item_type, time_stamp, actor_id, work_item_id, action, remark, is_internal, email_id)
    select ${table}, ${ctx.now.toISOString()}, ${actorIdOf(ctx)}, work_item_id, action, remark, is_internal, email_id
    from jsonb_to_recordset(${JSON.stringify(rows)})
      as given (work_item_id int, action text, remark text, is_internal boolean, email_id int)
  `.execute(ctx.db);
}

/** Newest first. The caller has checked that the record is in scope. */
export function timelineOf({ db, actor }: Context, table: RecordTable, id: number): Promise<TimelineEntry[]> {
  return db
    .selectFrom('activity_logs as log')
    .leftJoin('users', 'users.id', 'log.actor_id')
    .select(['log.id', 'time_stamp', 'action', 'remark', 'users.name as actor'])
    .where('work_item_type', '=', table)
    .where('work_item_id', '=', id)
    .where('is_deleted', '=', false)
    .$if(actor.isSupplier || actor.kind === 'tenant', (query) => query.where('is_internal', '=', false))
    .orderBy('time_stamp', 'desc')
    .orderBy('log.id', 'desc')
    .execute();
}
