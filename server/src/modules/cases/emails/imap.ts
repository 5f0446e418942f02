import { ImapFlow } from 'imapflow';
import type { MailServer } from '../../../platform';

const TIMEOUT_MS = 20_000;

export interface Folder {
  client: ImapFlow;
  /** When this changes, the server has numbered its mails anew. */
  uidValidity: string;
  uidNext: number;
}

/** Opens a folder for reading only, so that the mail stays on its server as it is. */
export async function inFolder<Result>(
  { host, port, security, username, password }: MailServer,
  path: string,
  work: (folder: Folder) => Promise<Result>,
): Promise<Result> {
  const client = new ImapFlow({
    host,
    port,
    secure: security === 'tls',
    logger: false,
    disableAutoIdle: true,
    doSTARTTLS: security === 'tls' ? undefined : security === 'starttls',
    auth: { user: username ?? '', pass: password ?? '' },
    connectionTimeout: TIMEOUT_MS,
    greetingTimeout: TIMEOUT_MS,
    socketTimeout: 3 * TIMEOUT_MS,
  });
  // The command that is running fails too, and tells the caller. Without a listener the process would end.
  client.on('error', () => undefined);
  try {
    await client.connect();
    const { uidValidity, uidNext } = await client.mailboxOpen(path, { readOnly: true });
    return await work({ client, uidValidity: String(uidValidity), uidNext });
  } finally {
    await client.logout().catch(() => client.close());
  }
}

export function describeFailure(error: unknown): string {
  const { responseText, message } = error as { responseText?: string; message: string };
  return (responseText ?? message).slice(0, 300);
}
