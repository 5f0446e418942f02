import { buffer } from 'node:stream/consumers';
import type { MailSettings } from '@precinct/shared-api/platform';
import { createTransport, type SendMailOptions, type Transporter } from 'nodemailer';
import type { SystemContext } from '../context';
import { withIds } from '../records/update-all';

const TIMEOUT_MS = 20_000;

export interface MailServer {
  host: string;
  port: number;
  security: MailSettings['security'];
  username: string | null;
  password: string | null;
}

/** A plain-text mail. */
export interface Letter {
  to: string[];
  cc: string[];
  bcc: string[];
  subject: string;
  body: string;
  attachment_ids: number[];
}

/** They tell other programs not to answer (RFC 3834). */
export function automaticHeaders(kind: 'auto-generated' | 'auto-replied'): Record<string, string> {
  return { 'Auto-Submitted': kind, 'X-Auto-Response-Suppress': 'OOF, AutoReply' };
}

function transportFor({
  host,
  port,
  security,
  username,
  password,
}: MailServer): Transporter<{ rejected: unknown[] }> {
  return createTransport({
    host,
    port,
    secure: security === 'tls',
    requireTLS: security === 'starttls',
    ignoreTLS: security === 'none',
    auth: username ? { user: username, pass: password ?? '' } : undefined,
    connectionTimeout: TIMEOUT_MS,
    greetingTimeout: TIMEOUT_MS,
    socketTimeout: TIMEOUT_MS,
  });
}

/** Connects and signs in, and throws if it cannot. */
export async function checkMailServer(server: MailServer): Promise<void> {
  await transportFor(server).verify();
}

type Envelope = Pick<SendMailOptions, 'from' | 'headers' | 'messageId' | 'inReplyTo' | 'references'>;

/** It throws if the server takes it for nobody, and answers a warning if it refuses some. */
export async function sendMail(
  { db, services }: SystemContext,
  server: MailServer,
  { body, attachment_ids, ...mail }: Letter & Envelope,
): Promise<string | null> {
  const files = await db
    .selectFrom('attachments')
    .selectAll()
    .where(withIds(attachment_ids))
    .orderBy('id')
    .execute();
  const attachments: SendMailOptions['attachments'] = [];
  for (const { file_name, storage_key } of files)
    attachments.push({ filename: file_name, content: await buffer(await services.files.read(storage_key)) });
  const { rejected } = await transportFor(server).sendMail({ ...mail, text: body, attachments });
  return rejected.length > 0 ? `The mail server refused ${rejected.map(String).join(', ')}` : null;
}
