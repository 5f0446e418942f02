import { caseActionsApi, type EmailRow, emailsApi } from '@precinct/shared-api/cases';
import { type Context, HOUR, type SystemContext } from '../../platform';
import { call } from '../call';
import { emailOf } from '../people';
import { pumpPicture } from '../pictures';
import type { Step } from '../steps';
import { emlFile, type MadeUpMail } from './eml-file';

const WEI = 'Koh Wei Jie <weijie.koh@mail.example>';

async function arrive(ctx: Context, box: string, mail: MadeUpMail): Promise<EmailRow> {
  const address = `${box}@harbourside.example`;
  const { id } = await ctx.db
    .selectFrom('mailboxes')
    .select('id')
    .where('address', '=', address)
    .executeTakeFirstOrThrow();
  await call(ctx, emailsApi.upload, {
    mailbox_id: id,
    files: [await emlFile({ to: address, date: ctx.now, ...mail })],
  });
  const latest = await ctx.db
    .selectFrom('emails')
    .select('id')
    .where('is_incoming', '=', true)
    .orderBy('id', 'desc')
    .executeTakeFirstOrThrow();
  return call(ctx, emailsApi.get, latest);
}

async function answer(ctx: Context, { id }: EmailRow, body: string): Promise<string> {
  const { reply } = await call(ctx, emailsApi.get, { id });
  const sent = await call(ctx, emailsApi.send, { ...reply, reply_to_id: id, body });
  return (
    (
      await ctx.db
        .selectFrom('emails')
        .select('message_id')
        .where('id', '=', sent.id)
        .executeTakeFirstOrThrow()
    ).message_id ?? ''
  );
}

/** A few days in Harbourside's mailboxes. */
export function mailSteps({ now }: SystemContext): Step[] {
  const step = (hoursAgo: number, act: Step['act']): Step => ({
    at: now.getTime() - hoursAgo * HOUR,
    by: 'helpdesk',
    act,
  });
  const mails: Record<string, EmailRow> = {};
  const sent: Record<string, string> = {};
  const mail = (key: string): EmailRow => mails[key] as EmailRow;
  return [
    step(50, async (ctx) => {
      mails.pump = await arrive(ctx, 'helpdesk', {
        from: WEI,
        subject: 'Loud noise from the pump room at Blk 23',
        text: 'Hello,\n\nThe pump on the roof of Blk 23 has been grinding since last night. I took a photo through the grille.\n\nWei Jie, #12-04',
        attachments: [
          { filename: 'pump-room.png', content: Buffer.from(await (await pumpPicture()).arrayBuffer()) },
        ],
      });
    }),
    step(
      49.6,
      async (ctx) =>
        (sent.pump = await answer(
          ctx,
          mail('pump'),
          'Dear Mr Koh,\n\nThank you. Does the noise stop at any time of the day?',
        )),
    ),
    step(47, (ctx) =>
      arrive(ctx, 'helpdesk', {
        from: WEI,
        subject: 'Re: Loud noise from the pump room at Blk 23',
        inReplyTo: sent.pump,
        text: 'It stops at about 2 am, and starts again at 6.',
      }),
    ),
    step(46.5, async (ctx) => {
      const officer = await ctx.db
        .selectFrom('users')
        .select('id')
        .where('email', '=', emailOf('officer'))
        .executeTakeFirstOrThrow();
      await call(ctx, caseActionsApi.assign, {
        id: mail('pump').case_id ?? 0,
        person_in_charge_id: officer.id,
      });
      await call(ctx, emailsApi.update, { id: mail('pump').id, person_in_charge_id: officer.id });
    }),
    step(30, async (ctx) => {
      mails.hall = await arrive(ctx, 'ask', {
        from: 'Anita Menon <anita.menon@mail.example>',
        subject: 'Booking the void deck',
        text: 'May we use the void deck of Blk 5 for a birthday on the 14th?',
      });
    }),
    step(
      28,
      async (ctx) =>
        (sent.hall = await answer(
          ctx,
          mail('hall'),
          'Dear Ms Menon,\n\nYes. Please bring your identity card to the estate office to collect the permit.',
        )),
    ),
    step(27.9, (ctx) =>
      arrive(ctx, 'ask', {
        from: 'anita.menon@mail.example',
        subject: 'Automatic reply: Booking the void deck',
        inReplyTo: sent.hall,
        headers: { 'Auto-Submitted': 'auto-replied' },
        text: 'I am away until Monday.',
      }),
    ),
    step(22, (ctx) =>
      arrive(ctx, 'qp', {
        from: 'Lim Teck Seng <ts.lim@facade-engineers.example>',
        subject: 'Facade inspection of Blk 101 to 104',
        text: 'Our drone team can start next Tuesday. Please confirm roof access.',
      }),
    ),
    step(9, (ctx) =>
      arrive(ctx, 'cstl', {
        from: 'Brightline service desk <service@brightline.example>',
        subject: 'Crew for the long weekend',
        text: 'Rahim is on call from Saturday to Monday.',
      }),
    ),
    step(1.2, (ctx) =>
      arrive(ctx, 'helpdesk', {
        from: 'Quayside Bakery <orders@quaysidebakery.example>',
        subject: 'Drain behind our shop overflows',
        html: '<p>Dear helpdesk,</p><p>The drain behind our shop <b>overflows every morning</b>. Could someone clear it this week?</p><p>Hui Min<br><img src="https://quaysidebakery.example/logo.png" alt="Quayside Bakery"></p>',
      }),
    ),
  ];
}
