import { casesApi, emailsApi, mailboxesApi } from '@precinct/shared-api/cases';
import { sql } from 'kysely';
import { simpleParser } from 'mailparser';
import { sendMail } from '../../../platform';
import { addMailbox, eventually, photo, unique, usePrecinct } from '../../../testing';
import { onPostgres, useReplica } from '../../../testing/use-replica';
import { deliverEmail } from './deliver-email';
import { fetchMail } from './fetch-mail';
import { inFolder } from './imap';

const api = usePrecinct();
const [admin, helpdesk, officer] = [api.as('admin'), api.as('helpdesk'), api.as('officer')];

// Dovecot and Exim, which `.ci/with-mail` starts. Any name at mail.test has a mailbox once it has signed in.
const loopback = { host: '127.0.0.1', security: 'none' } as const;
const [imapPort, smtpPort] = [Number(process.env.TEST_IMAP_PORT), Number(process.env.TEST_SMTP_PORT)];
const newAddress = () => `${unique(`user${process.pid}`)}@mail.test`;

function addRealMailbox(changes = {}) {
  const address = newAddress();
  return addMailbox(api, {
    ...{
      address,
      imap_host: loopback.host,
      imap_port: imapPort,
      imap_security: 'none',
      imap_username: address,
      imap_password: 'secret',
    },
    ...{ smtp_host: loopback.host, smtp_port: smtpPort, smtp_security: 'none' },
    ...changes,
  });
}

function inboxOf(username: string) {
  return inFolder(
    { ...loopback, port: imapPort, username, password: 'secret' },
    'INBOX',
    async ({ client }) => {
      const all =
        client.mailbox && client.mailbox.exists > 0 ? await client.fetchAll('1:*', { source: true }) : [];
      return Promise.all(all.map(({ source }) => simpleParser(source!)));
    },
  );
}

/** As a resident's own mail program would, and waits until it has arrived. */
async function post(
  from: string,
  to: string,
  mail: { subject: string; body: string; inReplyTo?: string; attachment_ids?: number[] },
) {
  await inboxOf(from);
  const before = (await inboxOf(to)).length;
  const server = { ...loopback, port: smtpPort, username: null, password: null };
  await sendMail(api.precinct.newContext(), server, {
    from,
    to: [to],
    cc: [],
    bcc: [],
    attachment_ids: [],
    ...mail,
  });
  await eventually(async () => expect(await inboxOf(to)).toHaveLength(before + 1));
}

const fetchNow = () => helpdesk.call(emailsApi.fetch, {});
const incomingOf = async ({ id }: { id: number }) =>
  (
    await admin.call(emailsApi.list, { box: 'inbox', sortColumn: 'id', sortDirection: 'asc', limit: -1 })
  ).items.filter(({ mailbox_id }) => mailbox_id === id);

async function deliverQueued() {
  for (const mail of await api.db
    .selectFrom('emails')
    .select('id')
    .where('delivery', '=', 'Queued')
    .orderBy('id')
    .execute())
    await deliverEmail.run(api.precinct.newContext(), mail);
}

afterEach(() => api.db.updateTable('mailboxes').set({ active: false }).execute());

test("a mail becomes a case, the officer's reply is delivered, and the answer threads back", async () => {
  const [mailbox, resident] = [await addRealMailbox(), newAddress()];
  expect(await admin.call(mailboxesApi.check, mailbox)).toMatchObject({
    items: [{ is_working: true }, { is_working: true }],
  });
  await post(resident, mailbox.address, { subject: '走廊漏水', body: 'Water on level 3' });
  expect(await fetchNow()).toEqual({ stored: 1, repeated: 0, problems: [] });
  const first = await officer.call(emailsApi.get, (await incomingOf(mailbox))[0]!);
  expect(await officer.call(casesApi.get, { id: first.case_id! })).toMatchObject({
    requestor_email: resident,
    feedback_detail: '走廊漏水\n\nWater on level 3',
  });

  const sent = await officer.call(emailsApi.send, {
    ...first.reply,
    reply_to_id: first.id,
    body: 'Which unit?',
    files: [photo()],
  });
  await deliverQueued();
  expect(await officer.call(emailsApi.get, sent)).toMatchObject({ status: 'Sent' });
  await eventually(async () => expect(await inboxOf(resident)).toHaveLength(2));
  const [original] = await inboxOf(mailbox.address);
  const mails = await inboxOf(resident);
  const acknowledgement = mails.find(({ headers }) => headers.get('auto-submitted') === 'auto-replied')!;
  const reply = mails.find(({ headers }) => !headers.has('auto-submitted'))!;
  expect(acknowledgement).toMatchObject({
    inReplyTo: original!.messageId,
    subject: expect.stringContaining(first.case_number!),
  });
  expect(reply).toMatchObject({
    inReplyTo: original!.messageId,
    text: expect.stringContaining('Which unit?'),
    attachments: [{ filename: 'after.png' }],
  });

  await post(resident, mailbox.address, { subject: 'My unit', body: '#03-12', inReplyTo: reply.messageId });
  await fetchNow();
  expect(await incomingOf(mailbox)).toMatchObject([
    { id: first.id },
    { case_id: first.case_id, thread_id: first.thread_id, body_preview: '#03-12' },
  ]);
});

test('a mail is stored once: after a failure halfway, in two fetches at once, and when the server numbers it anew', async () => {
  const mailbox = await addRealMailbox();
  await post(newAddress(), mailbox.address, { subject: 'Once', body: 'Once' });
  await fetchNow();
  await post(newAddress(), mailbox.address, { subject: 'Halfway', body: 'Halfway' });

  // The mark that it is fetched is the transaction's last write.
  const { last_uid } = await api.db
    .selectFrom('mailbox_states')
    .selectAll()
    .where('mailbox_id', '=', mailbox.id)
    .executeTakeFirstOrThrow();
  await sql`alter table mailbox_states add constraint fails check (last_uid <= ${sql.lit(last_uid)}) not valid`.execute(
    api.db,
  );
  expect(await fetchNow()).toMatchObject({ stored: 0, problems: [expect.any(String)] });
  await sql`alter table mailbox_states drop constraint fails`.execute(api.db);

  await Promise.all([fetchNow(), fetchNow()]);
  await api.db
    .updateTable('mailbox_states')
    .set({ uid_validity: 'earlier' })
    .where('mailbox_id', '=', mailbox.id)
    .execute();
  expect(await fetchNow()).toEqual({ stored: 0, repeated: 2, problems: [] });
  expect(await incomingOf(mailbox)).toMatchObject([
    { subject: 'Once' },
    { subject: 'Halfway', case_id: expect.any(Number) },
  ]);
  await deliverQueued();
});

test('a wrong password is shown on the mailbox, and holds up no other', async () => {
  const [wrong, right] = [
    await addRealMailbox({ name: 'Wrong', imap_password: 'other' }),
    await addRealMailbox({ starts_cases: false }),
  ];
  await post(newAddress(), right.address, { subject: 'Hello', body: 'Hello' });
  expect(await fetchNow()).toMatchObject({ stored: 1, problems: ['Wrong: Authentication failed.'] });
  expect(await admin.call(mailboxesApi.get, wrong)).toMatchObject({ fetch_error: 'Authentication failed.' });
});

test('a mail that the server refuses is tried again, shown as failed, and can be sent again', async () => {
  const mailbox = await addRealMailbox();
  const sent = await helpdesk.call(emailsApi.send, {
    mailbox_id: mailbox.id,
    to: ['someone@elsewhere.test'],
    subject: 'Hello',
    body: 'Hello',
  });
  await expect(deliverQueued()).rejects.toThrow('relay not permitted');
  expect(await helpdesk.call(emailsApi.get, sent)).toMatchObject({
    status: 'Queued',
    attempts: 1,
    last_error: expect.stringContaining('relay not permitted'),
  });
  for (let retry = 0; retry < 6; retry += 1) await expect(deliverQueued()).rejects.toThrow();
  expect(await helpdesk.call(emailsApi.get, sent)).toMatchObject({ status: 'Failed', attempts: 7 });
  await helpdesk.call(emailsApi.resend, { email_ids: [sent.id] });
  expect(await helpdesk.call(emailsApi.get, sent)).toMatchObject({ status: 'Queued', attempts: 0 });
});

test('a mail that meets a full disk is fetched whole the next time', async () => {
  const mailbox = await addRealMailbox();
  const { id } = await api.db.selectFrom('attachments').select('id').executeTakeFirstOrThrow();
  await post(newAddress(), mailbox.address, { subject: 'A leak', body: 'It drips', attachment_ids: [id] });
  jest
    .spyOn(api.precinct.newContext().services.files, 'put')
    .mockRejectedValueOnce(Object.assign(new Error('No space left on device'), { code: 'ENOSPC' }));
  expect(await fetchNow()).toMatchObject({ stored: 0, problems: [expect.any(String)] });
  await fetchNow();
  expect(await incomingOf(mailbox)).toMatchObject([{ subject: 'A leak' }]);
});

onPostgres('two replicas', () => {
  const replica = useReplica(api);

  test('that fetch at once take each mail once', async () => {
    const mailbox = await addRealMailbox();
    const subjects = ['A leak', 'A broken lamp', 'A loose tile'];
    for (const subject of subjects) await post(newAddress(), mailbox.address, { subject, body: subject });
    await Promise.all([api, replica].map(({ precinct }) => fetchMail.run(precinct.newContext(), {})));
    expect(await incomingOf(mailbox)).toMatchObject(subjects.map((subject) => ({ subject })));
  });
});
