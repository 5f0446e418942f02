import { equals, type InputOf } from '@precinct/shared-api';
import { approvalRoutesApi } from '@precinct/shared-api/approvals';
import { jobActionsApi, jobsApi } from '@precinct/shared-api/jobs';
import { eventTriggers, myNotificationsApi, templatesApi } from '@precinct/shared-api/notifications';
import { orderApprovalsApi, ordersApi } from '@precinct/shared-api/orders';
import { HOUR } from '../../platform';
import {
  addApprovedVoucher,
  addOrder,
  addPlan,
  addUser,
  orderInput,
  payByCheque,
  refusal,
  usePrecinct,
} from '../../testing';
import { repeatNotices } from './repeats';

const api = usePrecinct();
const admin = api.as('admin');
const manager = api.as('manager');

type Input = InputOf<typeof templatesApi.create>;

const input = (changes?: Partial<Input>): Input => ({
  ...{
    contract_id: api.ids.contract.harbour,
    event_trigger_id: eventTriggers.order_issued.id,
    medium: 'Portal',
  },
  ...{ title: 'Own {{ order_number }}', content: '{{ description }}', recipients: [{ party: 'Supplier' }] },
  ...changes,
});
const addTemplate = (changes?: Partial<Input>) => manager.call(templatesApi.create, input(changes));

/** What was shown in the portal since the test began, by person. */
async function told(words = '') {
  const rows = await api.db
    .selectFrom('portal_notifications as note')
    .innerJoin('users', 'users.id', 'note.user_id')
    .select(['email', 'title', 'body', 'link'])
    .where('title', 'like', `%${words}%`)
    .orderBy('note.id')
    .execute();
  return rows.map(({ email, ...note }) => ({ ...note, who: email.split('@')[0]! }));
}
const whoWasTold = async (words?: string) => (await told(words)).map(({ who }) => who).sort();

async function mails(subject: string) {
  const rows = await api.db
    .selectFrom('mail_outbox')
    .selectAll()
    .where('subject', 'like', `${subject}%`)
    .orderBy('id')
    .execute();
  return rows.map((mail) => ({
    ...mail,
    body: api.precinct.newContext().services.secrets.decrypt(mail.body),
  }));
}

beforeEach(async () => {
  await api.db.deleteFrom('portal_notifications').execute();
  await api.db.deleteFrom('mail_outbox').execute();
  await api.db.deleteFrom('notification_templates').where('contract_id', 'is not', null).execute();
});

describe('the templates in force', () => {
  const standings = async (contract_id: number) => {
    const filter = { event_trigger_id: equals(eventTriggers.order_issued.id) };
    const { items } = await manager.call(templatesApi.list, { contract_id, with_masters: true, filter });
    return items
      .map(({ medium, is_master, standing }) => `${medium} ${is_master ? 'master' : 'own'} ${standing}`)
      .sort();
  };

  test("a contract's own replaces the masters of its medium, even while inactive, and on no other contract", async () => {
    const own = await addTemplate();
    const { order_number } = await addOrder(api);
    expect(new Set((await told()).map(({ title }) => title))).toEqual(new Set([`Own ${order_number}`]));
    expect(await mails(order_number)).toHaveLength(1);
    expect(await standings(api.ids.contract.harbour)).toEqual([
      'Email master In force',
      'Portal master Replaced',
      'Portal own In force',
    ]);
    expect(await standings(api.ids.contract.northgate)).toEqual([
      'Email master In force',
      'Portal master In force',
    ]);

    await manager.call(templatesApi.update, { ...own, active: false });
    expect(await told((await addOrder(api)).order_number)).toEqual([]);
    await manager.call(templatesApi.delete, { ids: [own.id] });
    expect(await whoWasTold(`${(await addOrder(api)).order_number} is issued`)).toEqual([
      'supplier',
      'technician',
    ]);
  });

  test('a clone keeps its recipients, repeats and files, and starts inactive only beside its original', async () => {
    const repeat = { is_repeat: true, repeat_hours: 2, repeat_end_datetime: '2026-05-01T09:00' };
    const original = await addTemplate({
      ...repeat,
      medium: 'Email',
      files: [new File(['Rules'], 'rules.txt')],
    });
    const cloneTo = async (contract_id: number) => {
      const { ids } = await manager.call(templatesApi.clone, { ids: [original.id], contract_id });
      return manager.call(templatesApi.get, { id: ids[0]! });
    };
    expect(await cloneTo(api.ids.contract.northgate)).toMatchObject({
      ...{ active: true, recipients: original.recipients, attachments: [{ file_name: 'rules.txt' }] },
      repeat_end_datetime: '2026-05-01T01:00:00.000Z',
    });
    expect((await cloneTo(api.ids.contract.harbour)).active).toBe(false);
  });

  test.each<[Partial<Input>, string, string]>([
    [{ content: '{{ case_number }}' }, 'This trigger has no {{ case_number }}', 'content'],
    [{ title: '{% if due %}' }, 'cannot be filled in', 'title'],
    [{ content: "{% include 'package.json' %}" }, 'cannot be filled in', 'content'],
    [{ recipients: [{ party: 'Approvers' }] }, 'has no Approvers', 'recipients'],
    [{ medium: 'SMS', recipients: [{ address: 'desk@precinct.test' }] }, 'not a phone number', 'recipients'],
    [{ is_repeat: true, repeat_hours: 1 }, 'how often', 'repeat_end_times'],
  ])('refuses %j', async (changes, words, field) => {
    expect(await manager.fail(templatesApi.create, input(changes))).toEqual(refusal(422, words, field));
  });
});

describe('recipients', () => {
  test("a role's holders are told where their duty covers the record, and never another supplier's", async () => {
    await addTemplate({
      recipients: ['FM Officer', 'Supplier Admin'].map((role) => ({ role_id: api.ids.role(role) })),
    });
    const west = await addOrder(api);
    expect((await told(west.order_number)).map(({ who, link }) => [who, link])).toEqual([
      ['officer', `/v2/orders/${west.id}/info`],
      ['supplier', `/supplier-portal/orders/${west.id}`],
    ]);
    const east = await addOrder(api, { property_id: api.ids.property('Blk 3 Anchorage Road') });
    expect(await whoWasTold(east.order_number)).toEqual(['officer', 'supplier', 'zone']);
  });

  test('nobody is told who could not open the record, or who is no longer active', async () => {
    const users = [
      await addUser(api, { permissions: ['order:read'] }),
      await addUser(api, { permissions: ['case_management:read'] }),
      await addUser(api, { permissions: ['order:read'], active: false }),
      await addUser(api, { permissions: ['order:read'], kind: 'tenant' }),
    ];
    await addTemplate({ recipients: users.map(({ roleId }) => ({ role_id: roleId })) });
    await addOrder(api);
    expect(await whoWasTold()).toEqual([users[0]!.person]);
  });

  test('the author and the person in charge are told once, and not of what they did themselves', async () => {
    const order = await addOrder(api, { fm_officer_id: await api.userId('officer') });
    await api.as('officer').call(ordersApi.setStatus, { id: order.id, status: 'Completed' });
    expect(await whoWasTold('ready to verify')).toEqual(['admin']);
  });

  test('a mail has each person on one line, and gives staff and suppliers each the link that they can open', async () => {
    const recipients: Input['recipients'] = [
      { address: 'desk@precinct.test' },
      { role_id: api.ids.role('Supplier Admin') },
      { line: 'cc', address: 'DESK@precinct.test' },
      { line: 'cc', role_id: api.ids.role('Helpdesk') },
      { line: 'bcc', role_id: api.ids.role('Auditor') },
    ];
    await addTemplate({ medium: 'Email', title: 'Plain', recipients });
    await addTemplate({ medium: 'Email', title: 'Linked', content: '{{ link }}', recipients });
    const { id } = await addOrder(api);
    const copies = { cc: ['helpdesk@precinct.test'], bcc: ['auditor@precinct.test'] };
    expect(await mails('Plain')).toMatchObject([
      { recipient: 'desk@precinct.test, supplier@precinct.test', ...copies },
    ]);
    expect(await mails('Linked')).toMatchObject([
      {
        recipient: 'desk@precinct.test',
        ...copies,
        body: expect.stringContaining(`/#/v2/orders/${id}/info`),
      },
      {
        recipient: 'supplier@precinct.test',
        cc: [],
        body: expect.stringContaining(`/#/supplier-portal/orders/${id}`),
      },
    ]);
  });

  test('a payment is told to its own supplier alone, and not to its technicians', async () => {
    await payByCheque(api, await addApprovedVoucher(api));
    expect(await mails('Payment of')).toMatchObject([{ recipient: 'supplier@precinct.test' }]);
  });
});

test('values stay text, and a subject stays one line', async () => {
  await addTemplate({ medium: 'Email', title: 'About {{ description }}' });
  const description = '{{ total }} <b>now</b>\nBcc: other@precinct.test';
  await addOrder(api, { description });
  expect(await mails('About')).toMatchObject([
    { subject: `About ${description.replace('\n', ' ')}`, body: description, bcc: [] },
  ]);
});

test('each user reads and marks only their own', async () => {
  await addOrder(api);
  await addOrder(api);
  const [supplier, technician] = [api.as('supplier'), api.as('technician')];
  const ids = [(await supplier.call(myNotificationsApi.list)).items[0]!.id];
  expect(await technician.call(myNotificationsApi.read, { ids })).toEqual({ unread: 2 });
  expect(await supplier.call(myNotificationsApi.read, { ids })).toEqual({ unread: 1 });
  expect(await technician.call(myNotificationsApi.read, {})).toEqual({ unread: 0 });
  expect(await supplier.call(myNotificationsApi.count)).toEqual({ unread: 1 });
  expect((await api.as('rival').call(myNotificationsApi.list)).total).toBe(0);
});

describe('repeats', () => {
  const chase = (changes?: Partial<Input>) =>
    addTemplate({
      recipients: [{ role_id: api.ids.role('Technician') }],
      is_repeat: true,
      repeat_hours: 2,
      repeat_end_times: 2,
      ...changes,
    });

  /** How many have been sent after each of these waits, in hours. */
  async function countsAfter(...waits: number[]) {
    const counts = [];
    for (const hours of waits) {
      api.clock.advance(hours * HOUR);
      await repeatNotices.run(api.precinct.newContext(), {});
      counts.push((await told('Own')).length);
    }
    return counts;
  }

  test('come at their interval, once after downtime, and no more often than allowed', async () => {
    await chase();
    await addOrder(api);
    expect(await countsAfter(1, 1, 0, 9, 2, 2)).toEqual([1, 2, 2, 3, 3, 3]);
  });

  test('stop when the record moves on', async () => {
    await chase();
    const { id } = await addOrder(api);
    await api.as('supplier').call(ordersApi.setStatus, { id, status: 'Acknowledged' });
    expect(await countsAfter(2, 2)).toEqual([1, 1]);
  });

  test('stop at their end, even one that passed during downtime', async () => {
    await chase({ repeat_end_times: null, repeat_end_datetime: '2026-04-15T15:00' });
    await addOrder(api);
    expect(await countsAfter(2, 4)).toEqual([2, 2]);
  });

  test('stop when the template is made inactive', async () => {
    const template = await chase();
    await addOrder(api);
    await manager.call(templatesApi.update, { ...template, active: false });
    expect(await countsAfter(2)).toEqual([1]);
  });
});

test('jobs that are assigned together make one notification, which opens the list of just those', async () => {
  const { ids } = await addPlan(api, { assets: 3 });
  await manager.call(jobActionsApi.assign, {
    ids,
    supplier_id: api.ids.company.brightline,
    staff_in_charge_id: await api.userId('technician'),
  });
  const notes = await told();
  expect(notes).toMatchObject([{ who: 'technician', title: '3 jobs assigned to you' }]);
  const [path, query] = notes[0]!.link.split('?');
  const filter = JSON.parse(new URLSearchParams(query).get('filter')!);
  expect([path, (await api.as('technician').call(jobsApi.list, { filter })).total]).toEqual([
    '/supplier-portal/jobs/all',
    3,
  ]);
});

test("each level's approvers are told in turn, then the author, and only then the supplier", async () => {
  const levels = [
    { role_id: api.ids.role('Contract Manager'), finance_limit: '5' },
    { role_id: api.ids.role('Finance Approver'), finance_limit: null },
  ];
  await admin.call(approvalRoutesApi.create, {
    contract_id: api.ids.contract.harbour,
    document_type: 'Work Order',
    name: 'Orders',
    levels,
  });
  const raise = () => api.as('officer').call(ordersApi.create, orderInput(api));
  const order = await raise();
  expect(await told()).toMatchObject([{ who: 'manager', link: '/approvals/home' }]);
  await manager.call(orderApprovalsApi.decide, { order_id: order.id, decision: 'Approved' });
  expect(await whoWasTold()).toEqual(['approver', 'manager']);
  await api.as('approver').call(orderApprovalsApi.decide, { order_id: order.id, decision: 'Approved' });
  expect(await told('is approved')).toMatchObject([
    { who: 'officer', link: `/approvals/orders/${order.id}` },
  ]);
  expect(await whoWasTold('is issued')).toEqual(['supplier', 'technician']);

  const other = await raise();
  await manager.call(orderApprovalsApi.decide, {
    order_id: other.id,
    decision: 'Rejected',
    remark: 'Too dear',
  });
  expect(await told(other.order_number)).toMatchObject([
    { who: 'manager' },
    { who: 'officer', body: expect.stringContaining('Too dear') },
  ]);
});
