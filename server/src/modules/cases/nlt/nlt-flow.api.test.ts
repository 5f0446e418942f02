import { caseActionsApi, casesApi, caseSettingsApi } from '@precinct/shared-api/cases';
import { insertRecord } from '../../../platform';
import {
  addCase,
  addMailbox,
  addProperty,
  dropMail,
  emailsTo,
  newAddress,
  refusal,
  unique,
  usePrecinct,
} from '../../../testing';
import { sweepCases } from '../sweep-cases';

const api = usePrecinct();
const helpdesk = api.as('helpdesk');
const HOUR = 3_600_000;

let mailbox: Awaited<ReturnType<typeof addMailbox>>;
let standardId: number;

beforeAll(async () => {
  standardId = (await addCase(api)).id;
  mailbox = await addMailbox(api, { starts_cases: false });
  const settings = {
    contract_id: api.ids.contract.harbour,
    is_use_nlt_case_module: true,
    warn_percent: 80,
    reminder_hours: 6,
  };
  await api.as('admin').call(caseSettingsApi.save, settings);
});

const statusOf = async (id: number) => (await helpdesk.call(casesApi.get, { id })).status;

async function after(hours: number) {
  api.clock.advance(hours * HOUR);
  await sweepCases.run(api.precinct.newContext(), {});
}

/** A team of one, mapped to what is given. */
async function addTeam(mapping: { centre_office: string; service_category_id?: number }) {
  const [ctx, contract_id, email] = [api.precinct.newContext(), api.ids.contract.harbour, newAddress()];
  const contact = await insertRecord(ctx, 'nlt_contacts', { contract_id, email, display_name: 'Fibre desk' });
  const team = await insertRecord(ctx, 'mailing_lists', { contract_id, name: unique('Team') });
  await insertRecord(ctx, 'mailing_list_members', { mailing_list_id: team.id, contact_id: contact.id });
  await insertRecord(ctx, 'escalation_mappings', { contract_id, to_team_id: team.id, ...mapping });
  return { email, name: team.name };
}

async function addSite() {
  const [{ id: property_id, contract_id }, centre_office] = [await addProperty(api), unique('Office')];
  await insertRecord(api.precinct.newContext(), 'covered_sites', {
    contract_id,
    property_id,
    centre_office,
    postcode: String(property_id).padStart(6, '0'),
  });
  return { property_id, centre_office };
}

async function escalatedCase() {
  const { property_id, centre_office } = await addSite();
  const team = await addTeam({ centre_office });
  const requestor = newAddress();
  const { id } = await addCase(api, { property_id, requestor_email: requestor });
  const draft = await helpdesk.call(caseActionsApi.escalationDraft, { id });
  expect(await helpdesk.call(caseActionsApi.escalate, { ...draft, work_item_id: id })).toMatchObject({
    status: 'Escalated',
    escalated_to: team.name,
  });
  return { id, team: team.email, requestor };
}

test('the mapping that names most of a case gives its team', async () => {
  const { property_id, centre_office } = await addSite();
  const service_category_id = api.ids.category('Plumbing');
  const [general, plumbers] = [
    await addTeam({ centre_office }),
    await addTeam({ centre_office, service_category_id }),
  ];
  const teamOf = async (input: object) =>
    (await helpdesk.call(caseActionsApi.escalationDraft, await addCase(api, input))).to;
  expect(await teamOf({ property_id })).toEqual([general.email]);
  expect(await teamOf({ property_id, service_category_id })).toEqual([plumbers.email]);
  expect(await teamOf({})).toEqual([]);
});

test('with no answer, four reminders go out in the thread at the set interval, and then it is ST No Response', async () => {
  const { id, team } = await escalatedCase();
  await after(5.9);
  expect(await statusOf(id)).toBe('Escalated');
  const seen = [];
  for (const hours of [0.1, 6, 6, 6, 6, 600]) {
    await after(hours);
    seen.push(await statusOf(id));
  }
  expect(seen).toEqual([
    '1st ST Reminder',
    '2nd ST Reminder',
    '3rd ST Reminder',
    '4th ST Reminder',
    'ST No Response',
    'ST No Response',
  ]);
  const [first, ...reminders] = await emailsTo(api, team);
  expect(reminders).toMatchObject(
    ['1st', '2nd', '3rd', '4th'].map((nth) => ({
      subject: `${nth} Reminder: ${first!.subject}`,
      kind: 'Automatic',
      reference_ids: [first!.message_id],
    })),
  );
});

test('after downtime only the next reminder goes', async () => {
  const { id, team } = await escalatedCase();
  await after(100);
  await after(0.1);
  expect(await statusOf(id)).toBe('1st ST Reminder');
  expect(await emailsTo(api, team)).toHaveLength(2);
});

test("only the team's own reply ends the reminders, and the officer then answers or escalates again", async () => {
  const { id, team, requestor } = await escalatedCase();
  const inReplyTo = (await emailsTo(api, team))[0]!.message_id!;
  await dropMail(api, mailbox, { from: team, inReplyTo, headers: { 'Auto-Submitted': 'auto-replied' } });
  await dropMail(api, mailbox, { from: requestor, inReplyTo });
  expect(await statusOf(id)).toBe('Escalated');
  const final = { id, action: 'Replied to EU (Final NFCR)', body: 'The fibre is spliced' } as const;
  expect(await helpdesk.fail(caseActionsApi.nltAction, final)).toEqual(
    refusal(422, 'Escalated cannot become'),
  );

  await dropMail(api, mailbox, { from: team, inReplyTo });
  await after(50);
  expect(await statusOf(id)).toBe('ST Replied');
  expect(await helpdesk.call(caseActionsApi.nltAction, final)).toMatchObject({
    status: final.action,
    completed_at: expect.any(String),
  });
  expect(await emailsTo(api, requestor)).toContainEqual(
    expect.objectContaining({ kind: 'Message', text: final.body }),
  );
  expect(await helpdesk.fail(caseActionsApi.nltAction, final)).toEqual(refusal(422, 'cannot become'));
});

test('a case keeps the statuses of the kind that it was logged as', async () => {
  const { id } = await addCase(api);
  expect(await helpdesk.fail(casesApi.setStatus, { id, status: 'Completed' })).toEqual(
    refusal(422, 'An NLT case'),
  );
  expect(
    await helpdesk.fail(caseActionsApi.nltAction, {
      id: standardId,
      action: 'Replied to EU (FCR)',
      remark: 'Told',
    }),
  ).toEqual(refusal(422, 'not an NLT case'));
  expect(await helpdesk.fail(caseActionsApi.link, { ids: [id], parent_case_id: standardId })).toEqual(
    refusal(422, 'different statuses'),
  );
});
