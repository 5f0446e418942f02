import { once } from 'node:events';
import { type AddressInfo, createServer } from 'node:net';
import { equals } from '@precinct/shared-api';
import { emailFiltersApi, emailsApi, emailStatusesApi, mailboxesApi } from '@precinct/shared-api/cases';
import { addUser } from '../add-user';
import { unique } from '../records';
import { finding } from './case-setting-samples';
import { belonging, make, resourceSamples, staffLookupSample } from './resource-samples';
import { hidden, notFound, sample, wholeContract } from './sample';
import { inContract, MARK, marked, type World } from './world';

const shows = MARK;
const { ofContract } = belonging;

const mailbox = (world: World) => ({
  ...inContract(world),
  name: marked(),
  address: `${unique('desk')}@example.test`,
});
const mailboxId = async (world: World) => (await make(world, mailboxesApi.create, mailbox)).id;

function mailFile() {
  const headers = [
    'From: ann@example.test',
    `Subject: ${marked()}`,
    `Message-ID: <${unique('mail')}@example.test>`,
  ];
  return new File([[...headers, '', 'The corridor is dark'].join('\r\n')], 'report.eml');
}

async function received(world: World) {
  const mailbox_id = await mailboxId(world);
  await make(world, emailsApi.upload, () => ({ mailbox_id, files: [mailFile()] }));
  return world.api.db
    .selectFrom('emails')
    .select('id')
    .where('mailbox_id', '=', mailbox_id)
    .executeTakeFirstOrThrow();
}

const listing = async (world: World) => ({ filter: { id: equals((await received(world)).id) } });

const selecting = async (world: World) => ({ ids: [(await received(world)).id] });

const letter = async (world: World) => ({
  mailbox_id: await mailboxId(world),
  to: ['ann@example.test'],
  subject: 'The corridor',
  body: 'We are on our way',
});

/** A mail that was kept, whose mailbox has since been given a server. That server hangs up at once. */
async function keptMail(world: World) {
  const { id, mailbox_id } = await make(world, emailsApi.send, letter);
  const server = createServer((socket) => socket.destroy())
    .listen(0, '127.0.0.1')
    .unref();
  await once(server, 'listening');
  const smtp = { smtp_host: '127.0.0.1', smtp_port: (server.address() as AddressInfo).port };
  await world.api.db.updateTable('mailboxes').set(smtp).where('id', '=', mailbox_id).execute();
  return { email_ids: [id] };
}

async function defaultFilter({ api, contract_id }: World) {
  return { contract_id, user_id: (await addUser(api, { name: marked() })).id };
}

export const emailSamples = [
  sample(emailsApi.list, { scope: hidden, shows, input: listing }),
  sample(emailsApi.export, { scope: hidden, shows, input: listing }),
  sample(emailsApi.get, { scope: notFound, shows, input: received }),
  sample(emailsApi.latest, { scope: notFound, input: received }),
  sample(emailsApi.read, { scope: notFound, input: received }),
  sample(emailsApi.update, {
    scope: notFound,
    input: async (world) => ({ ...(await received(world)), case_id: world.case.id }),
  }),
  sample(emailsApi.handle, {
    scope: notFound,
    input: async (world) => ({ ...(await selecting(world)), to_case_id: world.case.id }),
  }),
  sample(emailsApi.markRead, { scope: notFound, input: selecting }),
  sample(emailsApi.markUnread, { scope: notFound, input: selecting }),
  sample(emailsApi.lock, {
    scope: notFound,
    input: async (world) => ({ email_id: (await received(world)).id }),
  }),
  sample(emailsApi.send, { scope: wholeContract, input: letter }),
  sample(emailsApi.resend, { scope: notFound, input: keptMail }),
  sample(emailsApi.upload, {
    scope: wholeContract,
    input: async (world) => ({ mailbox_id: await mailboxId(world), files: [mailFile()] }),
  }),
  sample(emailsApi.fetch, { scope: 'none', input: inContract }),
  staffLookupSample(emailsApi.people, shows, ({ contract_id, user }) => ({ contract_id, id: user.id })),

  // Inactive, so that nothing connects to the hosts that the sweep makes up.
  ...resourceSamples(mailboxesApi, ofContract, (world) => ({ ...mailbox(world), active: false })),
  sample(mailboxesApi.check, {
    scope: wholeContract,
    input: async (world) => ({ id: await mailboxId(world) }),
  }),
  sample(mailboxesApi.search, {
    scope: ofContract.list,
    shows,
    input: finding(mailboxesApi.create, mailbox),
  }),

  ...resourceSamples(emailStatusesApi, ofContract, (world) => ({ ...inContract(world), name: marked() })),
  staffLookupSample(emailStatusesApi.search, shows, finding(emailStatusesApi.create)),
  ...resourceSamples(emailFiltersApi, ofContract, defaultFilter),
];
