import { formatInstant, type ParsedInputOf } from '@precinct/shared-api';
import type { caseActionsApi } from '@precinct/shared-api/cases';
import { doneCaseStatuses, waitingCaseStatuses } from '@precinct/shared-api/cases';
import { type Context, refuse, type SystemContext } from '../../../platform';
import { caseNotices } from '../case-notices';
import { changeCase } from '../change-case';
import { preview, replySubject } from '../emails/mail-text';
import { lastMailFrom, mailboxWithId, requireMailboxOf, writeEmail } from '../emails/write-email';
import { type LockedCase, lockToUpdate } from '../lock-case';
import { checkMove, refuseIfOrderIsOpen } from '../move-case';

export async function takeNltAction(
  ctx: Context,
  { id, action, remark, body }: ParsedInputOf<typeof caseActionsApi.nltAction>,
): Promise<void> {
  const before = await lockToUpdate(ctx, { id });
  if (!before.is_nlt) refuse(`${before.case_number} is not an NLT case`);
  checkMove(before, action);
  if (doneCaseStatuses.includes(action)) await refuseIfOrderIsOpen(ctx, id);
  if (body && action === 'ST Replied') refuse("Write the team's answer as the remark", 'body');
  if (!body && !remark) refuse('Say what was answered', action === 'ST Replied' ? 'remark' : 'body');
  if (body) {
    const to =
      before.requestor_email ??
      refuse('The requestor has no email address. Write what you told them as the remark', 'body');
    const parent = await lastMailFrom(ctx, id, to);
    const subject = parent ? replySubject(parent.subject) : 'Your enquiry';
    await writeEmail(ctx, {
      to: [to],
      cc: [],
      bcc: [],
      subject,
      body,
      parent,
      about: before,
      mailbox: await requireMailboxOf(ctx, before),
    });
  }
  await changeCase(ctx, before, { status: action }, { remark: remark ?? preview(body ?? '') });
}

/** One step for each interval. After downtime the next reminder goes once, and the interval starts again. */
export async function remindTeam(ctx: SystemContext, before: LockedCase): Promise<void> {
  const status = waitingCaseStatuses[waitingCaseStatuses.indexOf(before.status) + 1];
  await changeCase(ctx, before, { status: status ?? 'ST No Response' });
  if (!status) return caseNotices.send(ctx, 'nlt_no_response', [before.id]);

  const first = await ctx.db
    .selectFrom('emails')
    .innerJoin('email_bodies', 'email_bodies.email_id', 'emails.id')
    .selectAll('emails')
    .select('text')
    .where('id', '=', before.escalation_email_id)
    .executeTakeFirst();
  if (!first) return;
  const asked = formatInstant(first.received_time, before.time_zone);
  await writeEmail(ctx, {
    to: first.to_addresses,
    cc: first.cc_addresses,
    bcc: [],
    parent: first,
    about: before,
    isAutomatic: true,
    mailbox: await mailboxWithId(ctx, first.mailbox_id),
    subject: `${status.replace('ST ', '')}: ${first.subject}`,
    body: `We have had no answer to our mail of ${asked}. Please reply to this one.\n\n${first.text.replace(/^/gm, '> ')}`,
  });
}
