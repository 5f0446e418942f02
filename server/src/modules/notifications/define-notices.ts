import { eventTriggers, type NoticeSubject, type TriggerOf } from '@precinct/shared-api/notifications';
import { notFound, type Subscription, type SystemContext } from '../../platform';
import { deliverNotice, type Template, valuesOf } from './deliver-notice';
import type { Notice } from './notice';
import { render, type Wording } from './render';
import { noticesWanted, startRepeat } from './repeats';
import { queueWebhook, webhooksFor } from './webhooks/deliver-webhook';

export interface Notices<Subject extends NoticeSubject> {
  /** Tells of what has happened to these records, by the templates in force, inside the caller's transaction. */
  send: (
    ctx: SystemContext,
    trigger: TriggerOf<Subject>,
    ids: number[],
    remark?: string | null,
  ) => Promise<void>;
  /** Fills one template that the sender chose, and leaves the sending to them. */
  draft: (ctx: SystemContext, template: Wording, id: number, remark: string | null) => Promise<Wording>;
  /** Lets repeats read the records again. The module lists it among its subscriptions. */
  subscription: Subscription;
}

/** For one medium, a contract's own templates take the place of the master ones. */
export function inForce<Row extends Pick<Template, 'contract_id' | 'medium' | 'active'>>(
  templates: Row[],
  contractId: number,
): Row[] {
  const own = templates.filter(({ contract_id }) => contract_id === contractId);
  const masters = templates.filter(
    ({ contract_id, medium }) => contract_id === null && !own.some((one) => one.medium === medium),
  );
  return [...own, ...masters].filter(({ active }) => active);
}

export function templatesFor({ db }: SystemContext, triggerId: number): Promise<Template[]> {
  return db
    .selectFrom('notification_templates')
    .selectAll()
    .where('event_trigger_id', '=', triggerId)
    .orderBy('id')
    .execute();
}

export function defineNotices<Subject extends NoticeSubject>(
  subject: Subject,
  describe: (ctx: SystemContext, ids: number[]) => Promise<Notice<Subject>[]>,
): Notices<Subject> {
  const noticesOf = describe as (ctx: SystemContext, ids: number[]) => Promise<Notice[]>;
  return {
    async send(ctx, trigger, ids, remark = null) {
      if (ids.length === 0) return;
      const templates = await templatesFor(ctx, eventTriggers[trigger].id);
      const webhooks = await webhooksFor(ctx, trigger);
      if (webhooks.length === 0 && !templates.some(({ active }) => active)) return;
      for (const notice of await noticesOf(ctx, ids)) {
        const { contract_id, ids: record_ids } = notice;
        for (const { id } of webhooks.filter((hook) => (hook.contract_id ?? contract_id) === contract_id))
          await queueWebhook(ctx, id, trigger, {
            contract_id,
            record_ids,
            ...(await valuesOf(ctx, notice, remark)),
            // It opens the case as its requestor, so it is theirs alone.
            follow_link: undefined,
          });
        for (const template of inForce(templates, notice.contract_id)) {
          await deliverNotice(ctx, template, notice, remark);
          await startRepeat(ctx, template, notice, remark);
        }
      }
    },
    async draft(ctx, template, id, remark) {
      const [notice] = await noticesOf(ctx, [id]);
      return render(template, await valuesOf(ctx, notice ?? notFound(subject), remark));
    },
    subscription: noticesWanted.subscribe(async (ctx, wanted) => {
      if (wanted.subject === subject) wanted.found.push(...(await noticesOf(ctx, wanted.ids)));
    }),
  };
}
