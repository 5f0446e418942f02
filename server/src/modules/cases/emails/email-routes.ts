import type { ParsedInputOf } from '@precinct/shared-api';
import { type Arrivals, emailsApi, LOCK_MINUTES } from '@precinct/shared-api/cases';
import { sql } from 'kysely';
import {
  anywhere,
  authorize,
  type Context,
  countAttempt,
  given,
  isStaff,
  lookUp,
  MINUTE,
  refuse,
  requireContract,
  type Route,
  route,
  scope,
  whyNotAllowed,
} from '../../../platform';
import { staffWith } from '../route-case';
import { emailDetail } from './email-detail';
import { emailList, lockEmail, placeOf } from './email-list';
import { fetchMailboxes } from './fetch-mail';
import { handleEmails, markEmails, setRead, updateEmail } from './handle-email';
import { type ParsedEmail, parseEmail } from './parse-email';
import { receiveEmail } from './receive-email';
import { newerThan, requireMailbox, resendEmails, sendEmail } from './send-email';

async function setLock(ctx: Context, id: number, locked: boolean): Promise<void> {
  const mayFree =
    !locked &&
    !whyNotAllowed(ctx.actor, 'email_management:assign_email', placeOf(await emailList.one(ctx, { id })));
  if (!mayFree) await lockEmail(ctx, id);
  const until = new Date(ctx.now.getTime() + LOCK_MINUTES * MINUTE).toISOString();
  await ctx.db
    .updateTable('emails')
    .set({ locked_by_id: locked ? ctx.actor.id : null, locked_until: locked ? until : null })
    .where('id', '=', id)
    .execute();
}

export async function uploadEmails(
  ctx: Context,
  { mailbox_id, files }: ParsedInputOf<typeof emailsApi.upload>,
): Promise<Arrivals> {
  const mailbox = await requireMailbox(ctx, mailbox_id);
  authorize(ctx.actor, 'email_management:create', { contract_id: mailbox.contract_id });
  const mails: ParsedEmail[] = [];
  for (const file of files) {
    const mail = await parseEmail(Buffer.from(await file.arrayBuffer())).catch(() => undefined);
    mails.push(
      mail ?? refuse(`${file.name} is not a mail. Save it from your mail program as an .eml file`, 'files'),
    );
  }
  const arrivals: Arrivals = { stored: 0, repeated: 0, problems: [] };
  for (const mail of mails.sort((a, b) => (a.date ?? '').localeCompare(b.date ?? '')))
    arrivals[(await receiveEmail(ctx, mailbox, mail)) ? 'stored' : 'repeated'] += 1;
  return arrivals;
}

export const emailRoutes: Route[] = [
  route(emailsApi.list, emailList.page),
  route(emailsApi.export, emailList.export),
  route(emailsApi.get, emailDetail),
  route(emailsApi.update, async (ctx, input) => {
    await updateEmail(ctx, input);
    return emailDetail(ctx, input);
  }),
  route(emailsApi.handle, handleEmails),
  route(emailsApi.markRead, (ctx, input) => markEmails(ctx, input, true)),
  route(emailsApi.markUnread, (ctx, input) => markEmails(ctx, input, false)),
  route(emailsApi.read, async (ctx, { id, is_read }) => {
    authorize(ctx.actor, 'email_management:update', placeOf(await emailList.one(ctx, { id })));
    await setRead(ctx, [id], is_read);
    return emailDetail(ctx, { id });
  }),
  route(emailsApi.lock, async (ctx, { email_id: id, locked }) => {
    await setLock(ctx, id, locked);
    return emailDetail(ctx, { id });
  }),
  route(emailsApi.latest, async (ctx, { id }) => ({
    newer: await newerThan(ctx, await emailList.one(ctx, { id })),
  })),
  route(emailsApi.send, async (ctx, input) => emailDetail(ctx, await sendEmail(ctx, input))),
  route(emailsApi.resend, resendEmails),
  route(emailsApi.upload, uploadEmails),
  route(
    emailsApi.fetch,
    async (ctx, { contract_id }) => {
      await countAttempt(ctx, [{ key: `fetch mail by ${ctx.actor.id}`, attempts: 60 }]);
      const theirs = scope(ctx.actor, 'email_management:update', {
        contract: 'contract_id',
        subtree: anywhere,
      });
      return fetchMailboxes(ctx, sql<boolean>`${theirs} and ${given('contract_id', contract_id)}`);
    },
    { ownTransactions: true },
  ),
  route(emailsApi.people, async (ctx, input) => {
    await requireContract(ctx, input.contract_id);
    return isStaff(ctx.actor)
      ? lookUp(ctx, staffWith(ctx.db, 'email_management:being_assign_email', input), input)
      : { items: [], total: 0 };
  }),
];
