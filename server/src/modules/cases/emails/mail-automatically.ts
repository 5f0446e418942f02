import { sql } from 'kysely';
import { HOUR, type Letter, queueMail, type Stored, type SystemContext } from '../../../platform';
import { lastMailFrom, mailboxOf, writeEmail } from './write-email';

/** Some robots answer every mail and carry no sign of being one. This is what ends such a loop. */
const PER_ADDRESS_AND_HOUR = 5;

async function isFlooded({ db, now }: SystemContext, address: string): Promise<boolean> {
  const since = new Date(now.getTime() - HOUR).toISOString();
  const { count } = await db
    .selectNoFrom(
      sql<number>`(
        (select count(*) from emails where kind = 'Automatic' and received_time > ${since} and ${address} = any(to_addresses))
        + (select count(*) from mail_outbox where created_at > ${since} and recipient = ${address})
      )::int`.as('count'),
    )
    .executeTakeFirstOrThrow();
  return count >= PER_ADDRESS_AND_HOUR;
}

/** A notification about a case. One for its requestor goes through the case's mailbox, so that an answer comes back to the case. */
export async function mailAutomatically(
  ctx: SystemContext,
  about: Stored<'cases'>,
  letter: Letter,
  { isAcknowledgement }: { isAcknowledgement: boolean },
): Promise<void> {
  const address = about.requestor_email;
  if (!address || ![...letter.to, ...letter.cc, ...letter.bcc].includes(address))
    return queueMail(ctx, letter);
  const parent = await lastMailFrom(ctx, about.id, address);
  const isOurs = await ctx.db
    .selectFrom('mailboxes')
    .select('id')
    .where('address', '=', address)
    .executeTakeFirst();
  if (isOurs || (isAcknowledgement && parent?.may_answer === false) || (await isFlooded(ctx, address))) {
    const others = (addresses: string[]): string[] => addresses.filter((one) => one !== address);
    const to = others([...letter.to, ...letter.cc]);
    return to.length > 0 ? queueMail(ctx, { ...letter, to, cc: [], bcc: others(letter.bcc) }) : undefined;
  }
  const mailbox = await mailboxOf(ctx, about);
  await (mailbox
    ? writeEmail(ctx, { ...letter, mailbox, about, parent, isAutomatic: true })
    : queueMail(ctx, letter));
}
