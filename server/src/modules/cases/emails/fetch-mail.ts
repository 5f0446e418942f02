import type { Arrivals } from '@precinct/shared-api/cases';
import { type Selectable, sql } from 'kysely';
import {
  type Condition,
  DAY,
  type Db,
  inTransaction,
  type Job,
  outageOf,
  type SystemContext,
  type Tables,
} from '../../../platform';
import { describeFailure, type Folder, inFolder } from './imap';
import { ownServer } from './mailbox-servers';
import { type ParsedEmail, parseEmail, unreadEmail } from './parse-email';
import { receiveEmail } from './receive-email';
import type { StoredMailbox } from './write-email';

/** A 25 MB attachment is about this large once it is encoded. */
const MAX_BYTES = 35 * 1024 * 1024;
const PER_RUN = 200;
const FIRST_DAYS = 7;

type State = Selectable<Tables['mailbox_states']>;

/**
 * The last mail that is not wanted. A new mailbox starts at its oldest unread mail of the last week, so that its archive
 * starts no cases. One that was numbered anew starts a day before its last fetch, and the repeats are recognised.
 */
async function startingUid(
  { now }: SystemContext,
  { client, uidNext }: Folder,
  state: State,
): Promise<number> {
  const wanted =
    state.uid_validity && state.fetched_at
      ? { since: new Date(Date.parse(state.fetched_at) - DAY) }
      : { since: new Date(now.getTime() - FIRST_DAYS * DAY), seen: false };
  const uids = (await client.search(wanted, { uid: true })) || [];
  return uids.reduce((least, uid) => Math.min(least, uid), uidNext) - 1;
}

async function download(
  { client, uidValidity }: Folder,
  uid: number,
): Promise<{ mail: ParsedEmail; standIn: (why: string) => ParsedEmail } | undefined> {
  const head = await client.fetchOne(String(uid), { size: true, envelope: true }, { uid: true });
  if (!head) return undefined;
  const whole =
    (head.size ?? 0) <= MAX_BYTES && (await client.fetchOne(String(uid), { source: true }, { uid: true }));
  const source = whole ? whole.source : undefined;
  const standIn = (why: string): ParsedEmail => unreadEmail(`${uidValidity} ${uid}`, why, source);
  const subject = head.envelope?.subject?.replaceAll('\0', '').toWellFormed() ?? '';
  if (!source)
    return { standIn, mail: standIn(`"${subject}" is larger than 35 MB. Read it on the mail server.`) };
  const mail = await parseEmail(source).catch(() => undefined);
  return { standIn, mail: mail ?? standIn('It could not be read as a mail. The original is attached.') };
}

async function fetchFolder(
  system: SystemContext,
  mailbox: StoredMailbox,
  folder: Folder,
): Promise<boolean[]> {
  const { mailbox_id, ...state } = await system.db
    .selectFrom('mailbox_states')
    .selectAll()
    .where('mailbox_id', '=', mailbox.id)
    .executeTakeFirstOrThrow();
  const note = (db: Db, last_uid: number): Promise<unknown> =>
    db
      .updateTable('mailbox_states')
      .set({ last_uid, uid_validity: folder.uidValidity })
      .where('mailbox_id', '=', mailbox_id)
      .execute();
  const last =
    state.uid_validity === folder.uidValidity
      ? state.last_uid
      : await startingUid(system, folder, { ...state, mailbox_id });
  if (state.uid_validity !== folder.uidValidity) await note(system.db, last);

  // A range that ends in * always holds the newest mail, even one from before its start.
  const uids = ((await folder.client.search({ uid: `${last + 1}:*` }, { uid: true })) || [])
    .filter((uid) => uid > last)
    .sort((a, b) => a - b);
  const outcomes: boolean[] = [];
  for (const uid of uids.slice(0, PER_RUN)) {
    const found = await download(folder, uid);
    if (!found) continue;
    // The mail and the mark that it is fetched commit together.
    const take = (mail: ParsedEmail): Promise<boolean> =>
      inTransaction(system, async (ctx) => {
        const isNew = await receiveEmail(ctx, mailbox, mail);
        await note(ctx.db, uid);
        return isNew;
      });
    const isNew = await take(found.mail).catch((error: unknown) => {
      // That is no fault of the mail, which the next run fetches again.
      if (outageOf(error)) throw error;
      system.services.log.error({ err: error, mailbox: mailbox.id, uid }, 'A mail could not be stored');
      return take(
        found.standIn('It could not be stored. The original is attached, and can be dropped in again.'),
      );
    });
    outcomes.push(isNew);
  }
  return outcomes;
}

/** A mailbox that fails shows why, and holds up no other. */
export async function fetchMailboxes(ctx: SystemContext, which: Condition): Promise<Arrivals> {
  const arrivals: Arrivals = { stored: 0, repeated: 0, problems: [] };
  for (const mailbox of await ctx.db
    .selectFrom('mailboxes')
    .selectAll()
    .where('active', '=', true)
    .where(which)
    .orderBy('id')
    .execute()) {
    const server = await ownServer(ctx, mailbox, 'imap');
    if (!server) continue;
    const record = (outcome: Partial<State>): Promise<unknown> =>
      ctx.db.updateTable('mailbox_states').set(outcome).where('mailbox_id', '=', mailbox.id).execute();
    try {
      const outcomes = await inFolder(server, mailbox.imap_folder, (folder) =>
        fetchFolder(ctx, mailbox, folder),
      );
      for (const isNew of outcomes) arrivals[isNew ? 'stored' : 'repeated'] += 1;
      await record({ fetched_at: ctx.now.toISOString(), fetch_error: null });
    } catch (error) {
      arrivals.problems.push(`${mailbox.name}: ${describeFailure(error)}`);
      await record({ fetch_error: describeFailure(error) });
    }
  }
  return arrivals;
}

export const fetchMail: Job = {
  name: 'fetch-mail',
  cron: '* * * * *',
  run: async (ctx) => void (await fetchMailboxes(ctx, sql<boolean>`true`)),
};
