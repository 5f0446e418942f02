import { equals } from '@precinct/shared-api';
import { caseClockApi, casesApi, emailFiltersApi, emailsApi, mailboxesApi } from '@precinct/shared-api/cases';
import { activityLogsApi } from '@precinct/shared-api/platform';
import {
  addCase,
  addMailbox,
  caseInput,
  dropMail,
  emailsTo,
  emlFile,
  newAddress,
  photo,
  refusal,
  tablesHolding,
  unique,
  usePrecinct,
} from '../../../testing';

const api = usePrecinct();
const [admin, helpdesk, officer] = [api.as('admin'), api.as('helpdesk'), api.as('officer')];

let mailbox: Awaited<ReturnType<typeof addMailbox>>;
beforeAll(async () => void (mailbox = await addMailbox(api)));

const drop = (mail: Parameters<typeof dropMail>[2]) => dropMail(api, mailbox, mail);
const newId = () => `<${unique('id')}@mail.example>`;
const readCase = (id: number | null) => admin.call(casesApi.get, { id: id! });
const incomingOf = async (case_id: number | null) =>
  (await admin.call(emailsApi.list, { case_id: case_id!, box: 'inbox' })).total;

async function closedCase(from: string) {
  const messageId = newId();
  const { case_id } = await drop({ from, messageId });
  for (const status of ['PIC Acknowledged', 'Completed', 'Closed'] as const)
    await officer.call(casesApi.setStatus, { id: case_id!, status });
  return { ...(await readCase(case_id)), messageId };
}

describe('mail that arrives', () => {
  test('starts a case, and is acknowledged in its thread', async () => {
    const [from, messageId] = [newAddress(), newId()];
    const email = await drop({
      from: { name: '陈美玲', address: from },
      messageId,
      attachments: [{ filename: 'tool.exe', content: 'MZ' }],
    });
    expect(email.attachments).toMatchObject([
      { file_name: 'tool.exe', content_type: 'application/octet-stream' },
    ]);
    expect(await readCase(email.case_id)).toMatchObject({
      ...{
        avenue_of_feedback: 'Email',
        requestor_name: '陈美玲',
        requestor_email: from,
        recorded_by_name: null,
        feedback_detail: 'A leak\n\nIt drips',
      },
    });
    expect(await emailsTo(api, from)).toMatchObject([
      { mailbox_id: mailbox.id, thread_id: email.thread_id, reference_ids: [messageId] },
    ]);
  });

  test("worked example, Email: a mail and the sender's own reply to it are one case with two messages", async () => {
    const [from, messageId] = [newAddress(), newId()];
    const first = await drop({ from, messageId });
    const second = await drop({ from, inReplyTo: messageId, subject: 'Something else' });
    expect(second).toMatchObject({ case_id: first.case_id, thread_id: first.thread_id });
    expect(await incomingOf(first.case_id)).toBe(2);
    const log = await admin.call(activityLogsApi.list, {
      work_item_type: 'cases',
      work_item_id: first.case_id!,
    });
    expect(log.items.flatMap(({ email_id }) => email_id ?? [])).toEqual([second.id, first.id]);
    expect(await emailsTo(api, from)).toHaveLength(1);
  });

  test('finds its case by headers first, then by references, an earlier answer, or the number in its subject', async () => {
    const [from, messageId, late] = [newAddress(), newId(), newId()];
    const [{ case_id }, other] = [await drop({ from, messageId }), await addCase(api)];
    expect(await drop({ from, inReplyTo: messageId, subject: other.case_number })).toMatchObject({ case_id });
    expect(await drop({ from, inReplyTo: late, references: [messageId, late] })).toMatchObject({ case_id });
    expect(await drop({ from, messageId: late })).toMatchObject({ case_id });
    expect(await drop({ from, subject: `Fwd: ${other.case_number.toLowerCase()}` })).toMatchObject({
      case_id: other.id,
    });
  });

  test('is stored once, though a repeated Message-ID with other words is a mail of its own', async () => {
    const mail = { from: newAddress(), messageId: newId(), date: new Date(0), subject: 'Twice', text: 'One' };
    const files = [
      await emlFile(mail),
      await emlFile({ ...mail, headers: { Received: 'by another server' } }),
      await emlFile({ ...mail, text: 'Two' }),
    ];
    expect(await helpdesk.call(emailsApi.upload, { mailbox_id: mailbox.id, files })).toMatchObject({
      stored: 2,
      repeated: 1,
    });
  });

  test('to two mailboxes of a contract starts one case', async () => {
    const mail = { from: newAddress(), messageId: newId(), date: new Date() };
    const { case_id } = await drop(mail);
    expect(await dropMail(api, await addMailbox(api), mail)).toMatchObject({ case_id });
    expect(await emailsTo(api, mail.from)).toHaveLength(1);
  });

  test('a file that is no mail is refused by name, and nothing of its batch is kept', async () => {
    const from = newAddress();
    const files = [await emlFile({ from }), photo('scan.eml')];
    expect(await helpdesk.fail(emailsApi.upload, { mailbox_id: mailbox.id, files })).toEqual(
      refusal(422, 'scan.eml is not a mail'),
    );
    expect(await tablesHolding(api.db, from)).toEqual([]);
  });

  test('is read in its own character set, and without what the database cannot hold', async () => {
    const email = await drop(
      `From: =?ISO-8859-1?Q?Ren=E9?= <${newAddress()}>\nSubject: =?ISO-2022-JP?B?GyRCPzMbKEI=?= =?utf-8?Q?a=00b?=\nContent-Type: text/plain; charset=gb2312\nContent-Transfer-Encoding: base64\n\nwqnLrg==\n`,
    );
    expect(email).toMatchObject({ from_name: 'René', subject: '審ab', text: '漏水' });
  });

  test('shows HTML without scripts, forms or pictures from elsewhere, and with its own pictures', async () => {
    const html = `<p onclick="x()" style="color:red;background-color:url(https://t.example/a)">Hi</p><script>x()</script><form><input></form>
      <a href="javascript:x()">a</a><a href="#/v2/case">b</a><img src="https://t.example/b" alt="Logo"><img src="cid:one">`;
    const content = Buffer.from(await photo().arrayBuffer());
    const email = await drop({
      from: newAddress(),
      html,
      attachments: [{ filename: 'a.png', cid: 'one', content }],
    });
    expect(email.held_images).toBe(1);
    expect(email.html).toContain('<p style="color:red">Hi</p>');
    expect(email.html).toContain('[Logo]');
    expect(email.html!.match(/<img[^>]*>/g)).toEqual([expect.stringContaining('/api/files/signed?ticket=')]);
    expect(email.html).not.toMatch(/script|onclick|<form|<input|t\.example\/a|#\/v2/);
  });
});

describe('mail from programs', () => {
  test.each([{ 'Auto-Submitted': 'auto-replied' }, { 'Return-Path': '<>' }, { 'X-Autoreply': 'yes' }])(
    'worked example, Email: an out-of-office reply with %j to a closed case is logged, changes nothing and is not answered',
    async (headers) => {
      const from = newAddress();
      const { id, status, person_in_charge_id, version, messageId } = await closedCase(from);
      const sent = await emailsTo(api, from);
      expect(await drop({ from, inReplyTo: messageId, headers })).toMatchObject({
        kind: 'Auto-reply',
        case_id: id,
      });
      const after = await readCase(id);
      expect(after).toMatchObject({ status, person_in_charge_id, version });
      expect(after.timeline[0]).toMatchObject({ action: `Auto-reply from ${from}` });
      expect(await emailsTo(api, from)).toEqual(sent);
    },
  );

  test('a bounce marks the mail that failed, and leaves the case alone', async () => {
    const from = newAddress();
    const { id, version } = await closedCase(from);
    const [acknowledgement] = await emailsTo(api, from);
    const bounce = await drop(
      `From: MAILER-DAEMON@mx.example\nSubject: Undelivered\nContent-Type: multipart/report; report-type=delivery-status; boundary=b\n\n--b\n\nNo such user\n--b\nContent-Type: text/rfc822-headers\n\nMessage-ID: ${acknowledgement!.message_id}\n\n--b--\n`,
    );
    expect(bounce).toMatchObject({ kind: 'Bounce', case_id: id });
    expect(await admin.call(emailsApi.get, acknowledgement!)).toMatchObject({
      status: 'Bounced',
      last_error: 'No such user',
    });
    expect(await readCase(id)).toMatchObject({ version });
  });

  test("a list's mail starts a case without an answer, and our own starts none", async () => {
    const from = newAddress();
    expect(await drop({ from, headers: { 'List-Id': 'residents' } })).toMatchObject({
      case_id: expect.any(Number),
    });
    expect(await emailsTo(api, from)).toEqual([]);
    expect(await drop({ from: 'ask@harbourside.example' })).toMatchObject({ case_id: null });
  });

  test('a robot with no signs of being one gets five answers and ten cases an hour', async () => {
    const from = newAddress();
    const cases = [];
    for (let round = 0; round < 12; round += 1)
      cases.push((await drop({ from, text: `Ticket ${round}` })).case_id);
    expect(cases.filter(Boolean)).toHaveLength(10);
    expect(await emailsTo(api, from)).toHaveLength(5);
  });
});

describe('a real reply', () => {
  test("reopens a closed case if it is the requestor's, and the time that it stood closed does not count", async () => {
    const from = newAddress();
    const { id, messageId } = await closedCase(from);
    api.clock.advance(30 * 24 * 3_600_000);
    await drop({ from: newAddress(), inReplyTo: messageId });
    expect(await readCase(id)).toMatchObject({ status: 'Closed' });
    await drop({ from, inReplyTo: messageId });
    expect(await readCase(id)).toMatchObject({
      status: 'In Progress',
      completed_at: null,
      closed_at: null,
      sla_state: 'Running',
    });
  });

  test('ends a pause', async () => {
    const [from, messageId] = [newAddress(), newId()];
    const { case_id } = await drop({ from, messageId });
    await helpdesk.call(caseClockApi.pause, { id: case_id!, reason: 'Asked for the unit number' });
    await drop({ from, inReplyTo: messageId });
    expect(await readCase(case_id)).toMatchObject({ paused_at: null, sla_state: 'Running' });
  });
});

describe('working on mail', () => {
  test('a reply is the response, and is refused while a newer mail is unseen', async () => {
    const [from, messageId] = [newAddress(), newId()];
    const first = await drop({ from, messageId });
    const newer = await drop({ from, inReplyTo: messageId });
    const reply = { ...first.reply, reply_to_id: first.id, body: 'On our way' };
    expect(await helpdesk.call(emailsApi.latest, first)).toMatchObject({ newer: { id: newer.id } });
    expect(await helpdesk.fail(emailsApi.send, reply)).toEqual(refusal(422, 'A newer mail has come'));
    expect(
      await helpdesk.fail(emailsApi.send, { ...reply, body: `\n\nOn 5 May, ${from} wrote:\n> A leak\n>` }),
    ).toEqual(refusal(422, 'Write your reply above the quoted mail'));

    const sent = await helpdesk.call(emailsApi.send, { ...reply, seen_email_id: newer.id, files: [photo()] });
    expect(sent).toMatchObject({
      status: 'Kept',
      to: from,
      subject: `Re: A leak [${first.case_number}]`,
      attachments: [{ file_name: 'after.png' }],
    });
    expect(await helpdesk.call(emailsApi.get, first)).toMatchObject({ status: 'Replied' });
    expect(await readCase(first.case_id)).toMatchObject({ responded_at: expect.any(String) });
    expect(await helpdesk.fail(emailsApi.resend, { email_ids: [sent.id] })).toEqual(
      refusal(422, 'No mail server is set up'),
    );
  });

  test('a lock keeps others off, until it lapses', async () => {
    const { id, reply } = await drop({ from: newAddress() });
    await helpdesk.call(emailsApi.lock, { email_id: id });
    const answer = { ...reply, reply_to_id: id, body: 'Mine' };
    expect(await officer.fail(emailsApi.send, answer)).toEqual(
      refusal(422, 'Priya Nair is working on this mail'),
    );
    expect(await officer.fail(emailsApi.lock, { email_id: id, locked: false })).toEqual(
      refusal(422, 'Priya Nair'),
    );
    api.clock.advance(31 * 60_000);
    expect(await officer.call(emailsApi.send, answer)).toMatchObject({ sent_by: 'Nurul Aisyah' });
  });

  test('assigning needs the allowance, and a default filter then shows people their own', async () => {
    const { id, contract_id } = await drop({ from: newAddress() });
    const user_id = await api.userId('officer');
    expect(await officer.fail(emailsApi.update, { id, person_in_charge_id: user_id })).toEqual(
      refusal(422, 'may not assign emails'),
    );
    expect(
      await helpdesk.fail(emailsApi.update, { id, person_in_charge_id: await api.userId('finance') }),
    ).toEqual(refusal(422, 'Choose someone'));
    expect(await helpdesk.call(emailsApi.update, { id, person_in_charge_id: user_id })).toMatchObject({
      assign_status: 'Assigned',
      assigned_by: 'Priya Nair',
    });

    await admin.call(emailFiltersApi.create, { contract_id, user_id, assigned_to: 'Me' });
    const { items } = await officer.call(emailsApi.list, {
      contract_id,
      box: 'inbox',
      use_default_filter: true,
    });
    expect(items.map((one) => one.id)).toContain(id);
    expect(new Set(items.map((one) => one.person_in_charge_id))).toEqual(new Set([user_id]));
  });

  test('a selection is assigned, linked and marked at once, but for a mail that a colleague keeps', async () => {
    const quiet = await addMailbox(api, { starts_cases: false, mail_box: 'qp' });
    const [free, kept] = [
      await dropMail(api, quiet, { from: newAddress() }),
      await dropMail(api, quiet, { from: newAddress(), subject: 'Kept' }),
    ];
    const selection = { box: 'qp', filter: { mailbox_id: equals(quiet.id) } } as const;
    const [person_in_charge_id, { id: to_case_id }] = [await api.userId('officer'), await addCase(api)];
    await officer.call(emailsApi.lock, { email_id: kept.id });
    expect(await helpdesk.call(emailsApi.handle, { ...selection, person_in_charge_id, to_case_id })).toEqual({
      total: 1,
      skipped: [{ id: kept.id, reason: 'Kept: Nurul Aisyah is working on this mail' }],
    });
    expect(await officer.fail(emailsApi.handle, { ids: [kept.id], person_in_charge_id })).toEqual(
      refusal(422, 'may not assign emails'),
    );

    await helpdesk.call(emailsApi.markRead, selection);
    await helpdesk.call(emailsApi.markUnread, { ...selection, except: [free.id] });
    expect(
      (await helpdesk.call(emailsApi.list, { ...selection, sortColumn: 'id', sortDirection: 'asc' })).items,
    ).toMatchObject([
      { status: 'Read', person_in_charge_id, case_id: to_case_id },
      { status: 'Unread', person_in_charge_id: null, case_id: null },
    ]);
  });

  test('a thread that is linked to a case, or starts one, is seen by the duties there', async () => {
    const quiet = await addMailbox(api, { starts_cases: false, mail_box: 'ask' });
    const [from, messageId] = [newAddress(), newId()];
    const first = await dropMail(api, quiet, { from, messageId });
    const second = await dropMail(api, quiet, { from, inReplyTo: messageId });
    expect(await api.as('zone').fail(emailsApi.get, first)).toEqual(refusal(404));

    const input = caseInput(api, {
      email_id: second.id,
      property_id: api.ids.property('Blk 1 Anchorage Road'),
    });
    const { id } = await helpdesk.call(casesApi.create, input);
    expect(await api.as('zone').call(emailsApi.get, first)).toMatchObject({ case_id: id });
    expect(await helpdesk.fail(casesApi.create, input)).toEqual(refusal(422, 'belongs to a case already'));
    await helpdesk.call(emailsApi.update, { id: first.id, case_id: null });
    expect(await helpdesk.call(emailsApi.get, second)).toMatchObject({ case_id: null });
  });
});

test("a mailbox's password is stored unreadably, and goes to no other server than it was entered for", async () => {
  const account = { active: false, imap_host: '127.0.0.1', imap_username: 'desk' };
  const saved = await addMailbox(api, { ...account, imap_password: 'imap-pass-4711' });
  expect(await tablesHolding(api.db, 'imap-pass-4711')).toEqual([]);
  const renamed = await admin.call(mailboxesApi.update, { ...saved, name: 'Renamed' });
  expect(renamed).toMatchObject({ has_imap_password: true });
  expect(await admin.fail(mailboxesApi.update, { ...renamed, imap_host: '127.0.0.2' })).toEqual(
    refusal(422, 'Enter the password again', 'imap_password'),
  );
});
