import { type MailServer, mailSettings, type Stored, type SystemContext } from '../../../platform';

type MailboxRow = Stored<'mailboxes'>;

/** The mailbox's own server of that kind, with its password in the clear. */
export async function ownServer(
  ctx: SystemContext,
  mailbox: MailboxRow,
  kind: 'imap' | 'smtp',
): Promise<MailServer | undefined> {
  const host = mailbox[`${kind}_host`];
  if (!host) return undefined;
  const state = await ctx.db
    .selectFrom('mailbox_states')
    .selectAll()
    .where('mailbox_id', '=', mailbox.id)
    .executeTakeFirstOrThrow();
  const secret = state[`${kind}_password`];
  return {
    host,
    port: mailbox[`${kind}_port`],
    security: mailbox[`${kind}_security`],
    username: mailbox[`${kind}_username`],
    password: secret && ctx.services.secrets.decrypt(secret),
  };
}

/** Its own, or else the installation's. */
export async function sendingServer(
  ctx: SystemContext,
  mailbox: MailboxRow,
): Promise<MailServer | undefined> {
  const own = await ownServer(ctx, mailbox, 'smtp');
  if (own) return own;
  const { host, ...shared } = await mailSettings.read(ctx);
  return host ? { ...shared, host } : undefined;
}
