import { field } from '@precinct/shared-api';
import type { Email } from '@precinct/shared-api/cases';
import { type Context, filesOf } from '../../../platform';
import { emailList } from './email-list';
import { replySubject } from './mail-text';
import { sanitise } from './sanitise';

export async function emailDetail(ctx: Context, { id }: { id: number }): Promise<Email> {
  const row = await emailList.one(ctx, { id });
  const stored = await ctx.db
    .selectFrom('emails')
    .innerJoin('email_bodies', 'email_bodies.email_id', 'emails.id')
    .innerJoin('mailboxes', 'mailboxes.id', 'emails.mailbox_id')
    .select([
      'from_name',
      'from_address',
      'reply_to',
      'to_addresses',
      'cc_addresses',
      'bcc_addresses',
      'text',
      'html',
      'inline_files',
      'address',
    ])
    .where('emails.id', '=', id)
    .executeTakeFirstOrThrow();
  const attachments = await filesOf(ctx, 'emails', [id]);
  const inline = new Map(
    Object.entries(stored.inline_files).map(([cid, fileId]) => [
      cid,
      attachments.find((file) => file.id === fileId)?.url,
    ]),
  );
  const { html, held_images } =
    stored.html === null ? { html: null, held_images: 0 } : sanitise(stored.html, (cid) => inline.get(cid));

  const isAddress = (address: string): boolean => field.email.safeParse(address).success;
  const to = (row.is_incoming ? [stored.reply_to ?? stored.from_address] : stored.to_addresses).filter(
    isAddress,
  );
  const others = [...new Set([...stored.to_addresses, ...stored.cc_addresses])];
  const cc = others.filter(
    (address) => isAddress(address) && address !== stored.address && !to.includes(address),
  );
  return {
    ...row,
    ...stored,
    html,
    held_images,
    attachments,
    bcc: stored.bcc_addresses,
    reply: { to, cc, subject: replySubject(row.subject) },
  };
}
