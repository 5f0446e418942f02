import { createHash } from 'node:crypto';
import type { EmailKind } from '@precinct/shared-api/cases';
import { type AddressObject, simpleParser } from 'mailparser';

const MAX_TEXT = 500_000;
const MAX_HTML = 2_000_000;
const MAX_FILES = 100;
const MAX_ADDRESSES = 200;
const MAX_REFERENCES = 50;

export interface ParsedEmail {
  kind: Exclude<EmailKind, 'Automatic'>;
  may_answer: boolean;
  content_hash: string;
  message_id: string | null;
  /** Oldest first. The last is its parent. */
  reference_ids: string[];
  from_name: string | null;
  from_address: string;
  reply_to: string | null;
  to_addresses: string[];
  cc_addresses: string[];
  subject: string;
  date: string | null;
  text: string;
  html: string | null;
  files: { name: string; content: Buffer; contentId?: string }[];
}

/** PostgreSQL stores neither a NUL nor half of a surrogate pair. */
const storable = (text: string, max: number): string =>
  text.slice(0, max).replaceAll('\0', '').toWellFormed();

const idsIn = (text: string): string[] =>
  (text.match(/<[^<>\s\0]{1,500}>/g) ?? []).map((id) => id.toWellFormed());

function peopleIn(header: AddressObject | AddressObject[] | undefined): { name: string; address: string }[] {
  return [header ?? []]
    .flat()
    .flatMap(({ value }) => value.flatMap((one) => one.group ?? one))
    .slice(0, MAX_ADDRESSES)
    .map(({ name, address = '' }) => ({
      name: storable(name, 200).trim(),
      address: storable(address, 254).toLowerCase(),
    }));
}

const addressesIn = (header: AddressObject | AddressObject[] | undefined): string[] =>
  peopleIn(header).flatMap(({ address }) => address || []);

const AWAY_SUBJECT = /^(auto(matic|mated)?[ -]?(reply|response)|out of (the )?office)\b/i;

/** RFC 3834's signs, and those that programs use which ignore it. */
function classify(
  header: (name: string) => string,
  names: string[],
  from: string,
  subject: string,
): Pick<ParsedEmail, 'kind' | 'may_answer'> {
  const hasNoReturn = /^<\s*>$/.test(header('return-path'));
  const isBounce =
    /^multipart\/report\b.*delivery-status/is.test(header('content-type')) ||
    /^mailer-daemon\b/.test(from) ||
    (hasNoReturn && from.startsWith('postmaster@'));
  const isAutomatic =
    hasNoReturn ||
    /^(?!no\b)\w/i.test(header('auto-submitted')) ||
    /^multipart\/report\b/i.test(header('content-type')) ||
    /^auto_reply/i.test(header('precedence')) ||
    names.some((name) => name === 'x-autoreply' || name === 'x-autorespond') ||
    AWAY_SUBJECT.test(subject);
  const wantsNoAnswer =
    names.some((name) => name.startsWith('list-')) ||
    /^(bulk|list|junk)/i.test(header('precedence')) ||
    /\b(all|oof|autoreply)\b/i.test(header('x-auto-response-suppress')) ||
    /^(owner-|(do-?not|no)[-_.]?reply)|-request@/.test(from);
  return {
    kind: isBounce ? 'Bounce' : isAutomatic ? 'Auto-reply' : 'Message',
    may_answer: !isBounce && !isAutomatic && !wantsNoAnswer,
  };
}

/** A bounce names the mail that failed in the copy or the headers that it sends back. */
function returnedIds(source: Buffer): string[] {
  const raw = source.toString('latin1', 0, 200_000);
  const body = raw.slice(raw.search(/\r?\n\r?\n/));
  return idsIn(/^Message-ID:\s*(<.*>)/im.exec(body)?.[1] ?? '').slice(0, 1);
}

const UNNAMED: Record<string, string> = {
  'message/rfc822': 'message.eml',
  'text/rfc822-headers': 'headers.txt',
  'text/calendar': 'invitation.ics',
};

/** Undefined if it is no mail at all. */
export async function parseEmail(source: Buffer): Promise<ParsedEmail | undefined> {
  const mail = await simpleParser(source, {
    keepCidLinks: true,
    skipTextToHtml: true,
    skipTextLinks: true,
    maxHtmlLengthToParse: MAX_HTML,
  });
  const names = mail.headerLines.map(({ key }) => key);
  if (!['from', 'date', 'message-id', 'subject'].some((name) => names.includes(name))) return undefined;
  const header = (name: string): string =>
    mail.headerLines
      .find(({ key }) => key === name)
      ?.line.slice(name.length + 1)
      .trim() ?? '';

  const [from = { name: '', address: '' }] = peopleIn(mail.from);
  const subject = storable(mail.subject ?? '', 500)
    .replace(/\s+/g, ' ')
    .trim();
  const verdict = classify(header, names, from.address, subject);
  const parents = [
    ...idsIn(header('in-reply-to')).slice(0, 1),
    ...(verdict.kind === 'Bounce' ? returnedIds(source) : []),
  ];
  const references = [
    ...idsIn(header('references')).filter((id) => !parents.includes(id)),
    ...new Set(parents),
  ];
  const files = mail.attachments
    .filter(({ size }) => size > 0)
    .slice(0, MAX_FILES)
    .map(({ filename, content, contentType, cid }) => ({
      name: storable(filename ?? '', 500) || (UNNAMED[contentType] ?? 'attachment'),
      content,
      contentId: cid && storable(cid, 500),
    }));
  const [text, html] = [
    storable(mail.text ?? '', MAX_TEXT),
    mail.html ? storable(mail.html, MAX_HTML) : null,
  ];

  // A Message-ID can be missing or repeated, and each server on the way adds headers, so the content decides.
  const hash = createHash('sha256').update(
    JSON.stringify([
      header('message-id'),
      from.address,
      header('date'),
      subject,
      text.replaceAll('\r', '').trim(),
    ]),
  );
  for (const { content } of files) hash.update(content);
  const written =
    mail.date && header('date') && mail.date.getFullYear() > 1970 && mail.date.getFullYear() < 3000
      ? mail.date
      : undefined;
  return {
    ...verdict,
    subject,
    text,
    html,
    files,
    content_hash: hash.digest('hex'),
    message_id: idsIn(header('message-id'))[0] ?? null,
    reference_ids: references.slice(-MAX_REFERENCES),
    from_name: from.name || null,
    from_address: from.address,
    reply_to: addressesIn(mail.replyTo)[0] ?? null,
    to_addresses: addressesIn(mail.to),
    cc_addresses: addressesIn(mail.cc),
    date: written?.toISOString() ?? null,
  };
}

/** Stands for a mail that could not be taken in, so that it is seen and holds up no other. */
export function unreadEmail(key: string, why: string, original?: Buffer): ParsedEmail {
  return {
    kind: 'Message',
    may_answer: false,
    message_id: null,
    reference_ids: [],
    from_name: null,
    from_address: '',
    reply_to: null,
    to_addresses: [],
    cc_addresses: [],
    date: null,
    html: null,
    content_hash: createHash('sha256')
      .update(original ?? key)
      .digest('hex'),
    subject: 'A mail that could not be taken in',
    text: why,
    files: original?.length ? [{ name: 'original.eml', content: original }] : [],
  };
}
