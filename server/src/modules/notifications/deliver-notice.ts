import {
  type Medium,
  type Recipient,
  recipientLines,
  triggerWithId,
} from '@precinct/shared-api/notifications';
import {
  type Context,
  filesOf,
  type Letter,
  queueMail,
  type Stored,
  type SystemContext,
} from '../../platform';
import { findPeople } from './find-people';
import type { Notice, Person } from './notice';
import { notifyUsers } from './portal-notifications';
import { render, type Wording } from './render';
import { queueText } from './text-messages';

export type Template = Stored<'notification_templates'>;

/** All that a template may name. */
export async function valuesOf(
  ctx: SystemContext | Context,
  notice: Notice,
  remark: string | null,
): Promise<Record<string, string | null>> {
  const { name } = await ctx.db
    .selectFrom('contracts')
    .select('name')
    .where('id', '=', notice.contract_id)
    .executeTakeFirstOrThrow();
  const link = `${ctx.services.config.publicUrl}/#${notice.page}`;
  return { ...notice.values, contract: name, link, actor: 'actor' in ctx ? ctx.actor.name : null, remark };
}

/** Each person once, on the first of To, Cc and Bcc that names them. */
async function linesOf<Key extends keyof Person>(
  ctx: SystemContext,
  template: Template,
  notice: Notice,
  key: Key,
): Promise<Record<Recipient['line'], NonNullable<Person[Key]>[]>> {
  const recipients = await ctx.db
    .selectFrom('notification_recipients')
    .selectAll()
    .where('template_id', '=', template.id)
    .orderBy('id')
    .execute();
  const lines: Record<Recipient['line'], NonNullable<Person[Key]>[]> = { to: [], cc: [], bcc: [] };
  const seen = new Set<string>();
  for (const line of recipientLines) {
    for (const recipient of recipients.filter((one) => one.line === line)) {
      for (const { [key]: value } of await findPeople(ctx, notice, recipient)) {
        const folded = String(value).toLowerCase();
        if (value !== null && !seen.has(folded)) lines[line].push(value);
        seen.add(folded);
      }
    }
  }
  return lines;
}

type Channel = (ctx: SystemContext, template: Template, notice: Notice, wording: Wording) => Promise<void>;

const channels: Record<Medium, Channel> = {
  async Email(ctx, template, notice, { title, content }) {
    const { to, cc, bcc } = await linesOf(ctx, template, notice, 'email');
    const attachment_ids = (await filesOf(ctx, 'notification_templates', [template.id])).map(({ id }) => id);
    const shared = { subject: title, body: content, attachment_ids };
    // With nobody on To, those on Cc move up. Those on Bcc then get one each, so that they stay hidden.
    const letters: Letter[] =
      to.length + cc.length > 0
        ? [{ ...shared, to: to.length > 0 ? to : cc, cc: to.length > 0 ? cc : [], bcc }]
        : bcc.map((address) => ({ ...shared, to: [address], cc: [], bcc: [] }));
    const trigger = triggerWithId(template.event_trigger_id);
    for (const letter of letters)
      await (notice.mail && trigger ? notice.mail(letter, trigger.key) : queueMail(ctx, letter));
  },
  async Portal(ctx, template, notice, { title, content }) {
    const users = Object.values(await linesOf(ctx, template, notice, 'user_id')).flat();
    await notifyUsers(ctx, users, {
      title,
      body: content,
      link: notice.page,
      supplierLink: notice.supplierPage,
    });
  },
  async SMS(ctx, template, notice, { content }) {
    for (const phone of Object.values(await linesOf(ctx, template, notice, 'phone')).flat())
      await queueText(ctx, phone, content);
  },
};

/** A template that fails on real values is logged and passed over, so that it never undoes the work that it tells of. */
export async function deliverNotice(
  ctx: SystemContext,
  template: Template,
  notice: Notice,
  remark: string | null,
): Promise<void> {
  const toSupplier = await ctx.db
    .selectFrom('notification_recipients')
    .select('id')
    .where((where) => where.and({ template_id: template.id, line: 'to', party: 'Supplier' }))
    .executeTakeFirst();
  const values = await valuesOf(
    ctx,
    { ...notice, page: (toSupplier && notice.supplierPage) ?? notice.page },
    remark,
  );
  let wording: Wording;
  try {
    wording = render(template, values);
  } catch (error) {
    return ctx.services.log.error({ err: error, template: template.id }, 'A notification template failed');
  }
  if (wording.content)
    await channels[template.medium](ctx, template, notice, {
      ...wording,
      title: wording.title || 'Notification',
    });
}
