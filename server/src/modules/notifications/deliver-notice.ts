import {
  type Medium,
  type NoticeSubject,
  type Recipient,
  recipientLines,
  triggerWithId,
} from '@precinct/shared-api/notifications';
import {
  type Context,
  filesOf,
  groupBy,
  type Letter,
  queueMail,
  type Stored,
  type SystemContext,
} from '../../platform';
import { findPeople } from './find-people';
import type { Notice, Person } from './notice';
import { notifyUsers } from './portal-notifications';
import { usersWhoMuted } from './preferences';
import { render, type Wording } from './render';
import { dialled, queueText } from './text-messages';

export type Template = Stored<'notification_templates'>;

const linkTo = ({ services }: SystemContext, page: string): string => `${services.config.publicUrl}/#${page}`;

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
  const link = linkTo(ctx, notice.page);
  return { ...notice.values, contract: name, link, actor: 'actor' in ctx ? ctx.actor.name : null, remark };
}

interface Addressee extends Person {
  line: Recipient['line'];
  is_supplier?: boolean;
}

/** The same for two spellings of one address, and empty for someone whom the medium cannot reach. */
const REACHED_BY: Record<Medium, (person: Person) => string | undefined> = {
  Email: ({ email }) => email?.toLowerCase(),
  Portal: ({ user_id }) => user_id?.toString(),
  SMS: ({ phone }) => dialled(phone ?? ''),
};

/** Each person whom the medium can reach, once, on the first of To, Cc and Bcc that names them. */
async function addresseesOf(
  ctx: SystemContext,
  template: Template,
  subject: NoticeSubject,
  notice: Notice,
): Promise<Addressee[]> {
  const recipients = await ctx.db
    .selectFrom('notification_recipients')
    .selectAll()
    .where('template_id', '=', template.id)
    .orderBy('id')
    .execute();
  let muted: Set<number | null> | undefined;
  const found = new Map<string, Addressee>();
  for (const line of recipientLines) {
    for (const recipient of recipients.filter((one) => one.line === line)) {
      for (const person of await findPeople(ctx, subject, notice, recipient)) {
        const key = REACHED_BY[template.medium](person);
        if (person.user_id !== null) muted ??= await usersWhoMuted(ctx, template);
        if (key && !found.has(key) && !muted?.has(person.user_id)) found.set(key, { ...person, line });
      }
    }
  }
  return [...found.values()];
}

type Channel = (
  ctx: SystemContext,
  template: Template,
  notice: Notice,
  wording: Wording,
  people: Addressee[],
) => Promise<void>;

const channels: Record<Medium, Channel> = {
  async Email(ctx, template, notice, { title, content }, people) {
    const on = (line: Recipient['line']): string[] =>
      people.flatMap((one) => (one.line === line && one.email ? one.email : []));
    const [to, cc, bcc] = [on('to'), on('cc'), on('bcc')];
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

  Portal: (ctx, _template, { page, supplierPage }, { title, content }, people) =>
    notifyUsers(
      ctx,
      people.flatMap(({ user_id }) => user_id ?? []),
      { title, body: content, link: page, supplierLink: supplierPage },
    ),

  async SMS(ctx, _template, _notice, { content }, people) {
    for (const { phone } of people) if (phone) await queueText(ctx, phone, content);
  },
};

/** A template that fails on real values is logged and passed over, so that it never undoes the work that it tells of. */
export async function deliverNotice(
  ctx: SystemContext,
  template: Template,
  notice: Notice,
  remark: string | null,
): Promise<void> {
  const trigger = triggerWithId(template.event_trigger_id);
  const people = trigger ? await addresseesOf(ctx, template, trigger.subject, notice) : [];
  if (people.length === 0) return;

  const values = await valuesOf(ctx, notice, remark);
  const forSuppliers = { ...values, link: linkTo(ctx, notice.supplierPage ?? notice.page) };
  let staff: Wording;
  let suppliers: Wording;
  try {
    staff = render(template, values);
    suppliers = people.some((one) => one.is_supplier) ? render(template, forSuppliers) : staff;
  } catch (error) {
    return ctx.services.log.error({ err: error, template: template.id }, 'A notification template failed');
  }

  // Suppliers have pages of their own, so a message that holds the link is sent to each side apart.
  const isShared = staff.title === suppliers.title && staff.content === suppliers.content;
  for (const side of groupBy(people, (one) => [!isShared && one.is_supplier === true])) {
    const { title, content } = side[0].is_supplier ? suppliers : staff;
    if (content)
      await channels[template.medium](
        ctx,
        template,
        notice,
        { title: title || 'Notification', content },
        side,
      );
  }
}
