import type { ParsedInputOf } from '@precinct/shared-api';
import { type Arrivals, type EmailRow, emailsApi, LOCK_MINUTES } from '@precinct/shared-api/cases';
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
  requireReferences,
  type Route,
  route,
  scope,
  updateRecord,
  whyNotAllowed,
} from '../../../platform';
import { notifyUsers } from '../../notifications';
import { lockToUpdate } from '../lock-case';
import { staffWith } from '../route-case';
import { emailDetail } from './email-detail';
import { emailList, lockEmail, placeOf } from './email-list';
import { fetchMailboxes } from './fetch-mail';
import { linkThread } from './find-thread';
import { type ParsedEmail, parseEmail } from './parse-email';
import { receiveEmail } from './receive-email';
import { newerThan, requireMailbox, resendEmails, sendEmail } from './send-email';

async function assignEmail(ctx: Context, row: EmailRow, personId: number | null): Promise<void> {
  authorize(ctx.actor, 'email_management:assign_email', placeOf(row));
  const about = await ctx.db
    .selectFrom('cases')
    .select('property_id')
    .where('id', '=', row.case_id)
    .executeTakeFirst();
  const able = staffWith(ctx.db, 'email_management:being_assign_email', {
    contract_id: row.contract_id,
    property_id: about?.property_id ?? null,
  });
  if (personId && !(await able.where('id', '=', personId).executeTakeFirst()))
    refuse('Choose someone whose duty lets them be assigned this mail', 'person_in_charge_id');
  await updateRecord(
    ctx,
    'emails',
    { id: row.id },
    { person_in_charge_id: personId, assigned_by_id: personId && ctx.actor.id },
  );
  if (!personId || personId === ctx.actor.id) return;
  const link = `/case/emails/${row.is_incoming ? row.mail_box : 'outbox'}?email=${row.id}`;
  await notifyUsers(ctx, [personId], {
    title: `${ctx.actor.name} assigned you a mail`,
    body: `${row.from}: ${row.subject}`,
    link,
  });
}

async function updateEmail(
  ctx: Context,
  { id, person_in_charge_id, next_action_id, case_id }: ParsedInputOf<typeof emailsApi.update>,
): Promise<void> {
  const before = await lockEmail(ctx, id);
  if (next_action_id !== undefined) {
    await requireReferences(
      ctx,
      before.contract_id,
      { next_action_id },
      { next_action_id: 'email_statuses' },
    );
    await updateRecord(ctx, 'emails', { id }, { next_action_id });
  }
  if (case_id !== undefined && case_id !== before.case_id) {
    if (case_id === null)
      authorize(ctx.actor, 'email_management:update', { contract_id: before.contract_id });
    await linkThread(ctx, before, case_id === null ? null : await lockToUpdate(ctx, { id: case_id }));
  }
  if (person_in_charge_id !== undefined && person_in_charge_id !== before.person_in_charge_id)
    await assignEmail(ctx, await emailList.one(ctx, { id }), person_in_charge_id);
}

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
  route(emailsApi.read, async (ctx, { id, is_read }) => {
    authorize(ctx.actor, 'email_management:update', placeOf(await emailList.one(ctx, { id })));
    await ctx.db
      .updateTable('emails')
      .set({ is_read })
      .where('id', '=', id)
      .where('is_incoming', '=', true)
      .execute();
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
