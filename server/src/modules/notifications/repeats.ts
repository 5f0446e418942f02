import { type NoticeSubject, triggerWithId } from '@precinct/shared-api/notifications';
import { type Selectable, sql } from 'kysely';
import { defineEvent, HOUR, inTransaction, type Job, type SystemContext, type Tables } from '../../platform';
import { inForce, templatesFor } from './define-notices';
import { deliverNotice, type Template } from './deliver-notice';
import type { Notice } from './notice';

/** Asks the module that owns the records to describe them as they are now. */
export const noticesWanted = defineEvent<
  { subject: NoticeSubject; ids: number[]; found: Notice[] },
  SystemContext
>();

const hasRunOut = (
  { repeat_end_times, repeat_end_datetime }: Template,
  timesSent: number,
  at: Date,
): boolean =>
  timesSent >= (repeat_end_times ?? Infinity) ||
  (repeat_end_datetime !== null && at > new Date(repeat_end_datetime));

/** When it is next due, unless it has run out. */
function nextTime({ now }: SystemContext, template: Template, timesSent: number): string | undefined {
  if (!template.repeat_hours) return undefined;
  const due = new Date(now.getTime() + template.repeat_hours * HOUR);
  return hasRunOut(template, timesSent, due) ? undefined : due.toISOString();
}

export async function startRepeat(
  ctx: SystemContext,
  template: Template,
  { ids, state }: Notice,
  remark: string | null,
): Promise<void> {
  const due_at = nextTime(ctx, template, 0);
  if (!due_at) return;
  const fresh = { state, remark, due_at, times_sent: 0 };
  await ctx.db
    .insertInto('notification_repeats')
    // An index cannot hold a longer list.
    .values({ ...fresh, template_id: template.id, subject_ids: ids.slice(0, 500) })
    .onConflict((conflict) => conflict.columns(['template_id', 'subject_ids']).doUpdateSet(fresh))
    .execute();
}

/** Answers when it is next due, if it goes on. */
async function repeat(
  ctx: SystemContext,
  due: Selectable<Tables['notification_repeats']>,
): Promise<string | undefined> {
  const template = await ctx.db
    .selectFrom('notification_templates')
    .selectAll()
    .where('id', '=', due.template_id)
    .executeTakeFirstOrThrow();
  const trigger = triggerWithId(template.event_trigger_id);
  if (!trigger || !template.repeat_hours || hasRunOut(template, due.times_sent, ctx.now)) return undefined;
  const found: Notice[] = [];
  await noticesWanted.publish(ctx, { subject: trigger.subject, ids: due.subject_ids, found });
  const templates = await templatesFor(ctx, trigger.id);
  const waiting = found.filter(
    ({ state, contract_id }) =>
      state === due.state && inForce(templates, contract_id).some(({ id }) => id === template.id),
  );
  for (const notice of waiting) await deliverNotice(ctx, template, notice, due.remark);
  return waiting.length > 0 ? nextTime(ctx, template, due.times_sent + 1) : undefined;
}

/** After downtime each is sent once, not once for every interval that was missed. */
export const repeatNotices: Job = {
  name: 'repeat-notices',
  cron: '*/5 * * * *',
  async run(system) {
    const isDue = sql<boolean>`due_at <= ${system.now.toISOString()}`;
    for (const { id } of await system.db
      .selectFrom('notification_repeats')
      .select('id')
      .where(isDue)
      .orderBy('id')
      .execute()) {
      await inTransaction(system, async (ctx) => {
        const due = await ctx.db
          .selectFrom('notification_repeats')
          .selectAll()
          .where('id', '=', id)
          .where(isDue)
          .forUpdate()
          .executeTakeFirst();
        if (!due) return;
        const due_at = await repeat(ctx, due);
        if (due_at)
          await ctx.db
            .updateTable('notification_repeats')
            .set({ due_at, times_sent: due.times_sent + 1 })
            .where('id', '=', id)
            .execute();
        else await ctx.db.deleteFrom('notification_repeats').where('id', '=', id).execute();
      });
    }
  },
};
