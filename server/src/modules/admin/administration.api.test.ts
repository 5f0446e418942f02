import { equals, type Permission } from '@precinct/shared-api';
import {
  accessReportApi,
  addressesApi,
  appVersionsApi,
  companiesApi,
  contactEmailsApi,
  dutiesApi,
  rolesApi,
  superUsersApi,
  usersApi,
} from '@precinct/shared-api/admin';
import { casesApi } from '@precinct/shared-api/cases';
import { ordersApi } from '@precinct/shared-api/orders';
import {
  appTokensApi,
  attachmentsApi,
  auditApi,
  type AuditTrail,
  defaultColumnsApi,
  mailOutboxApi,
  purgingApi,
  recordHistory,
  releasesApi,
  settingsApi,
} from '@precinct/shared-api/platform';
import { authApi, profileApi, sessionsApi } from '@precinct/shared-api/session';
import { sql } from 'kysely';
import {
  addOrder,
  addPlan,
  addUser,
  caseInput,
  csvFile,
  photo,
  refusal,
  statusesOf,
  tablesHolding,
  textOfPdf,
  TODAY,
  usePrecinct,
} from '../../testing';
import { enrol } from '../../testing/authenticator';
import { askForResetToken, lastMailTo } from '../../testing/reset-mail';

const api = usePrecinct();
const admin = api.as('admin');
const ADMINISTERS: Permission[] = [
  'users:read',
  'users:update',
  'users:allow_modify_mfa',
  'roles:read',
  'roles:create',
  'roles:update',
  'order:read',
];

const historyOf = async (of_table: string, of_id: number) =>
  (await admin.call(recordHistory, { of_table, of_id })).items;

describe('users', () => {
  test('nobody takes over an account that holds more than they do', async () => {
    const { client } = await addUser(api, { permissions: ADMINISTERS });
    const [lesser, greater] = [await addUser(api, { permissions: ['order:read'] }), await addUser(api)];
    for (const one of [lesser, greater]) await enrol(api, one.client);

    const user = await client.call(usersApi.get, { id: greater.id });
    expect(await client.fail(usersApi.update, { ...user, email: 'mine@precinct.test' })).toEqual(
      refusal(422, 'that you do not hold', 'email'),
    );
    expect(await client.fail(usersApi.resetTwoFactor, user)).toEqual(refusal(422, 'that you do not hold'));
    expect((await client.call(usersApi.update, { ...user, phone: '6123 4567' })).phone).toBe('6123 4567');

    expect((await client.call(usersApi.resetTwoFactor, lesser)).microsoft2fa_enable).toBe(false);
    expect(await lesser.client.fail(profileApi.get)).toEqual(refusal(401));
    expect((await lastMailTo(api, lesser.email))?.subject).toContain('was reset');
  });

  test('a new email address ends the sessions and the reset links of the old one', async () => {
    const { id, email, client } = await addUser(api);
    await client.call(profileApi.get);
    const token = await askForResetToken(api, email);
    await admin.call(usersApi.update, {
      ...(await admin.call(usersApi.get, { id })),
      email: 'moved@precinct.test',
    });
    expect(await client.fail(profileApi.get)).toEqual(refusal(401));
    expect(
      await api.visitor().fail(authApi.resetPassword, { token, password: 'a long new password' }),
    ).toEqual(refusal(422, 'expired'));
    expect((await lastMailTo(api, email))?.body).toContain('moved@precinct.test');
  });

  test('an import invites the new, gives the known a duty, names a bad row, and changes nothing the second time', async () => {
    const rows = [
      'Full name,Email address,Organisation,Role,Block',
      '陈美玲,Mei@precinct.test,Meridian Estate Management,Helpdesk,Blk 21 Lighthouse Avenue',
      'Jonathan Chua,outsider@precinct.test,Meridian Estate Management,Helpdesk,',
      'Bo,bo@precinct.test,Brightline M&E Services,Technician,',
      'Al,al@precinct.test,Meridian Estate Management,Wizard,',
    ];
    const input = {
      contract_id: api.ids.contract.harbour,
      file_import: csvFile(rows.join('\n')),
      skip_bad_rows: true,
    };
    expect(await admin.call(usersApi.import.run, input)).toMatchObject({
      created: 2,
      updated: 1,
      problems: [{ line: 5, column: 'Role' }],
    });
    expect(await admin.call(usersApi.import.run, input)).toMatchObject({
      created: 0,
      updated: 0,
      unchanged: 3,
    });
    expect(await admin.call(usersApi.get, { id: await api.userId('mei') })).toMatchObject({
      name: '陈美玲',
      status: 'Invited',
      duties: [{ role_name: 'Helpdesk', location_name: expect.stringContaining('Blk 21') }],
    });
    expect((await admin.call(usersApi.get, { id: await api.userId('bo') })).kind).toBe('supplier');
  });

  test('the last super user stays, also when two remove each other at once', async () => {
    const me = await api.userId('admin');
    expect(await admin.fail(superUsersApi.remove, { ids: [me] })).toEqual(refusal(422, 'last super user'));
    expect(await admin.fail(usersApi.deactivate, { ids: [me] })).toEqual(refusal(422, 'your own account'));
    const agent = await admin.call(companiesApi.get, { id: api.ids.company.agent });
    expect(await admin.fail(companiesApi.update, { ...agent, active: false })).toEqual(
      refusal(422, 'own company'),
    );

    const other = await addUser(api);
    await admin.call(superUsersApi.add, { user_id: other.id });
    await other.client.call(superUsersApi.list);
    const statuses = await statusesOf([
      admin.send(superUsersApi.remove, { ids: [other.id] }),
      other.client.send(superUsersApi.remove, { ids: [me] }),
    ]);
    expect(statuses.filter((status) => status === 200)).toHaveLength(1);
    await api.db
      .updateTable('users')
      .set((row) => ({ is_super: row('id', '=', me) }))
      .execute();
  });
});

describe('roles', () => {
  test('nobody adds a permission that they lack, or changes a role that reaches beyond them', async () => {
    const { client } = await addUser(api, { permissions: ADMINISTERS });
    expect(
      await client.fail(rolesApi.create, { name: 'Payer', permissions: ['payment_voucher:create'] }),
    ).toEqual(refusal(422, 'do not hold'));
    expect(await client.fail(rolesApi.create, { name: 'Odd', permissions: ['order:fly'] })).toEqual(
      refusal(422, 'no permission'),
    );
    expect(await client.fail(rolesApi.clone, { id: api.ids.role('Auditor'), name: 'Copy' })).toEqual(
      refusal(422, 'do not hold'),
    );
    const role = await client.call(rolesApi.create, { name: 'Reader', permissions: ['order:read'] });
    await admin.call(dutiesApi.create, {
      contract_id: api.ids.contract.northgate,
      user_id: await api.userId('outsider'),
      role_id: role.id,
    });
    expect(await client.fail(rolesApi.update, { ...role, permissions: [] })).toEqual(
      refusal(422, 'also given on contracts'),
    );
    expect(await admin.fail(rolesApi.delete, { ids: [role.id] })).toEqual(
      refusal(422, 'used by staff duties'),
    );
  });

  test('a change holds from the next call, and shows in the trail and in the access report', async () => {
    const { id, client, roleId } = await addUser(api, { permissions: ['order:read'] });
    const { name, version } = await admin.call(rolesApi.get, { id: roleId });
    await admin.call(rolesApi.update, {
      id: roleId,
      version,
      name,
      permissions: ['case_management:read', 'case_management:allow_cancel_case'],
    });
    expect(await client.fail(ordersApi.list)).toEqual(refusal(403));
    expect((await admin.call(auditApi.roles.list)).items[0]).toMatchObject({
      ...{ user_name: 'Alicia Goh', record: name },
      summary: 'Cancel a case: No → Yes; View cases: No → Yes; View work orders: Yes → No',
    });
    expect((await admin.call(accessReportApi.list, { user_id: id })).items).toMatchObject([
      {
        module: 'Cases',
        role_name: name,
        contract_name: 'Harbourside Estate',
        may_read: true,
        may_update: false,
        allowances: 'Cancel a case',
      },
    ]);
  });
});

test('duties in bulk are all or nothing, and take the place of those before unless told to keep them', async () => {
  const users = [await addUser(api), await addUser(api)];
  const [east, west] = [api.ids.property('Harbour East'), api.ids.property('Harbour West')];
  const holding = {
    contract_id: api.ids.contract.harbour,
    role_id: api.ids.role('FM Officer'),
    user_ids: users.map(({ id }) => id),
  };
  const withSupplier = {
    ...holding,
    user_id: null,
    user_ids: [...holding.user_ids, await api.userId('supplier')],
  };
  expect(await admin.fail(dutiesApi.assign, withSupplier)).toEqual(refusal(422, "estate's own staff"));
  expect(await admin.call(dutiesApi.assign, { ...holding, property_ids: [east] })).toEqual({
    added: 2,
    removed: 0,
  });
  expect(await admin.call(dutiesApi.assign, { ...holding, property_ids: [west], keep_others: true })).toEqual(
    { added: 2, removed: 0 },
  );
  const { items } = await admin.call(dutiesApi.combined, {
    filter: { user_id: equals(users[0]!.id), role_id: equals(holding.role_id) },
  });
  expect(items).toMatchObject([{ places: 'Harbour East; Harbour West' }]);
  expect(await admin.call(dutiesApi.assign, { ...holding, property_ids: [west] })).toEqual({
    added: 0,
    removed: 2,
  });
  expect(await admin.call(dutiesApi.withdraw, holding)).toEqual({ removed: 2 });
});

test('an address is written from its parts, which need a street', async () => {
  const parts = {
    organization_id: api.ids.company.agent,
    street_no: '8',
    unit_no: '#02-01',
    building_name: 'Axis',
  };
  expect(await admin.fail(addressesApi.create, parts)).toEqual(refusal(422, 'street', 'street_name'));
  expect(await admin.call(addressesApi.create, { ...parts, street_name: 'Mill Lane' })).toMatchObject({
    address_line: '8 Mill Lane, #02-01, Axis',
  });
});

test('the users at a location are those whose duty covers it', async () => {
  const [east, west] = [api.ids.property('Harbour East'), api.ids.property('Harbour West')];
  const { id } = await addUser(api, { permissions: ['order:read'], property_id: east });
  const query = { id, contract_id: api.ids.contract.harbour };
  const found = [
    await admin.call(dutiesApi.atLocation, { ...query, property_id: east }),
    await admin.call(dutiesApi.atLocation, { ...query, property_id: west }),
    await admin.call(dutiesApi.withJobAccess, query),
  ];
  expect(found.map(({ total }) => total)).toEqual([1, 0, 0]);
});

test("a company's addresses are printed on an order, and a supplier's contact email gets its mail", async () => {
  const organization_id = api.ids.company.brightline;
  await admin.call(addressesApi.create, { organization_id, address_line: '9 New Road', is_mailing: true });
  await admin.call(contactEmailsApi.create, {
    organization_id,
    email: 'desk@brightline.example',
    copied_contract_id: api.ids.contract.harbour,
  });
  const order = await addOrder(api);
  const printed = await textOfPdf(await admin.download(ordersApi.pdf, order));
  expect(printed).toContain('9 New Road');
  expect(printed).toContain('Blk 5 Anchorage Road');
  expect((await admin.call(mailOutboxApi.list)).items.map(({ recipient }) => recipient).join()).toContain(
    'desk@brightline.example',
  );
});

describe('the audit trail', () => {
  test("a record's history has its parts, with names as they were and never ids", async () => {
    const order = await addOrder(api);
    const brightline = await admin.call(companiesApi.get, { id: order.supplier_id });
    await admin.call(companiesApi.update, { ...brightline, name: 'Renamed Pte Ltd' });
    const entries = await historyOf('orders', order.id);
    expect(entries.at(-1)).toMatchObject({
      action: 'Create',
      record_type: 'Work orders',
      record: order.order_number,
      contract_name: 'Harbourside Estate',
    });
    expect(entries.at(-1)?.changes).toContainEqual({
      field: 'Supplier',
      before: null,
      after: 'Brightline M&E Services',
    });
    expect(entries.at(-1)?.changes).toContainEqual({
      field: 'Order issue date',
      before: null,
      after: '15-Apr-2026',
    });
    expect(entries).toContainEqual(
      expect.objectContaining({
        table_name: 'order_items',
        record: expect.stringContaining(`${order.order_number} › `),
        changes: expect.arrayContaining([expect.objectContaining({ field: 'FM code' })]),
        contract_id: order.contract_id,
      }),
    );
    expect((await historyOf('organizations', brightline.id))[0]?.summary).toBe(
      'Name: Brightline M&E Services → Renamed Pte Ltd',
    );
  });

  test('words default columns, and shows no JSON', async () => {
    const save = (show: string[], width: number) =>
      admin.call(defaultColumnsApi.save, {
        table_name: 'case-management',
        title: 'Cases',
        settings: JSON.stringify({ fields: [{ key: 'status', width }], show, hide: [] }),
        labels: [
          { key: 'status', label: 'Status' },
          { key: 'rating', label: 'Rating' },
        ],
      });
    await save(['status'], 100);
    const { id } = await save(['rating', 'status'], 140);
    expect((await historyOf('default_columns', id))[0]?.summary).toBe(
      'Shown: Status → Rating, Status; Widths: Status 100 px → Status 140 px',
    );
  });

  test('names a job that was generated with others, and so has no entry of its own', async () => {
    const plan = await addPlan(api, { assets: 2 });
    const job = (await plan.jobs())[1]!;
    await admin.call(attachmentsApi.addPhotos, {
      attachable_type: 'jobs',
      attachable_id: job.id,
      attachment_type: 'Photo',
      photos: [photo()],
    });
    expect(await historyOf('jobs', job.id)).toContainEqual(
      expect.objectContaining({ record: `${job.job_number} › after.png`, contract_id: job.contract_id }),
    );
  });

  test('each step of an account is in its own trail, which takes its own flag', async () => {
    const { id, person, roleId } = await addUser(api, { name: 'Trailed' });
    await (await api.signIn(person)).call(authApi.logout);
    await admin.call(dutiesApi.withdraw, {
      contract_id: api.ids.contract.harbour,
      role_id: roleId,
      user_id: id,
    });
    const actionsIn = async (trail: AuditTrail) =>
      (await admin.call(auditApi[trail].list, { limit: 5 })).items
        .filter(({ record }) => record === 'Trailed')
        .map(({ action }) => action);
    expect([
      await actionsIn('userInfo'),
      await actionsIn('userActivities'),
      await actionsIn('duties'),
      await actionsIn('general'),
    ]).toEqual([['Create'], ['Sign out', 'Sign in'], ['Delete', 'Create'], []]);

    const { client } = await addUser(api, {
      permissions: ['audit_trail:read', 'audit_trail:allow_can_view_audit_trail_duty_assignment'],
    });
    expect(
      (await client.call(recordHistory, { of_table: 'users', of_id: id })).items.map(
        ({ table_name }) => table_name,
      ),
    ).toEqual(['user_duties', 'user_duties']);
  });

  test('holds no hash and nothing encrypted, and cannot be changed or purged', async () => {
    const { rows } =
      await sql`select table_name from audit_entries where concat(before, after) ~ '"(v1\\.|\\$argon|whsec_|precinct\\.)'`.execute(
        api.db,
      );
    expect(rows).toEqual([]);
    for (const statement of [
      'update audit_entries set action = action',
      'delete from audit_entries',
      'truncate audit_entries',
    ])
      await expect(sql.raw(statement).execute(api.db)).rejects.toThrow('cannot be changed');
    for (const table_name of ['audit_entries', 'journals'])
      expect(await admin.fail(purgingApi.purge, { table_name, is_delete_all: true })).toEqual(
        refusal(422, 'Only these tables'),
      );
  });
});

test('a purge takes what matches, leaves unread notifications, and is recorded', async () => {
  const totalOf = async (name: string) =>
    (await admin.call(purgingApi.tables)).find(({ table_name }) => table_name === name)!.total;
  const [first] = (await admin.call(purgingApi.list, { table_name: 'import_logs' })).items;
  const before = await totalOf('import_logs');
  expect(
    (await admin.call(purgingApi.purge, { table_name: 'import_logs', filter: {}, except: [first!.id] }))
      .total,
  ).toBe(before - 1);
  expect((await admin.call(auditApi.general.list, { limit: 1 })).items).toMatchObject([
    { action: 'Purge', summary: `Rows deleted: ${before - 1}` },
  ]);
  await admin.call(purgingApi.purge, { table_name: 'portal_notifications', is_delete_all: true });
  const left = await api.db.selectFrom('portal_notifications').select('read_at').distinct().execute();
  expect(left).toEqual([{ read_at: null }]);
});

test('an app is told of the newest released version, and must update past a mandatory one', async () => {
  await admin.call(appVersionsApi.create, { platform: 'iOS', app_version: '2.10.0', released_on: TODAY });
  await admin.call(appVersionsApi.create, {
    platform: 'iOS',
    app_version: '3.0.0',
    released_on: '2026-05-01',
    is_mandatory: true,
  });
  const check = (app_version: string) =>
    api.visitor().call(appVersionsApi.check, { platform: 'iOS', app_version });
  expect(await check('2.2.9')).toMatchObject({ must_update: true, newest: { app_version: '2.10.0' } });
  expect(await check('2.9.0')).toMatchObject({ must_update: false, newest: { app_version: '2.10.0' } });
  expect(await check('2.10.0')).toEqual({ must_update: false, newest: null });
});

describe('sign-in rules', () => {
  const rules = { min_length: 10, expiry_days: 0, mfa_required: false };
  afterEach(() => admin.call(settingsApi.savePassword, { ...rules, history: 0, lockout_attempts: 0 }));

  test('a password of the last few cannot be chosen again', async () => {
    await admin.call(settingsApi.savePassword, { ...rules, history: 1 });
    const { client } = await addUser(api);
    const change = (current_password: string, password: string) =>
      client.send(authApi.changePassword, { current_password, password });
    const statuses = [];
    for (const [from, to] of [
      ['precinct-demo', 'second password'],
      ['second password', 'precinct-demo'],
      ['second password', 'third password'],
      ['third password', 'precinct-demo'],
    ] as const)
      statuses.push((await change(from, to)).statusCode);
    expect(statuses).toEqual([200, 422, 200, 200]);
  });

  test('wrong passwords in a row lock an address, known or not, until time passes or an administrator unlocks it', async () => {
    await admin.call(settingsApi.savePassword, { ...rules, lockout_attempts: 2, lockout_minutes: 30 });
    const { id, email } = await addUser(api);
    const attempt = async (password: string, as = email) =>
      (await api.visitor().send(authApi.login, { email: as, password })).statusCode;
    const lock = async (as = email) => [
      await attempt('no', as),
      await attempt('no', as),
      await attempt('precinct-demo', as),
    ];
    expect([await attempt('no'), await attempt('precinct-demo')]).toEqual([422, 200]);
    expect(await lock()).toEqual([422, 422, 429]);
    expect(await lock('nobody@precinct.test')).toEqual([422, 422, 429]);
    expect((await admin.call(usersApi.get, { id })).status).toBe('Locked');
    await admin.call(usersApi.unlock, { id });
    expect(await lock()).toEqual([422, 422, 429]);
    api.clock.advance(31 * 60_000);
    expect(await attempt('precinct-demo')).toBe(200);
  });

  test('a user ends one of their other sessions', async () => {
    const { person, client } = await addUser(api);
    const phone = await api.signIn(person);
    expect(await client.call(sessionsApi.revoke, { filter: {} })).toMatchObject({
      total: 1,
      skipped: [{ reason: 'Sign out to end this session' }],
    });
    expect(await phone.fail(profileApi.get)).toEqual(refusal(401));
  });
});

test('an app token keeps to its permissions, its contracts, its creator and its time', async () => {
  const { harbour, northgate } = api.ids.contract;
  const owner = await addUser(api, {
    permissions: ['app_token:create', 'app_token:update', 'case_management:read', 'case_management:create'],
  });
  const wanted = {
    name: 'Kiosk',
    contract_ids: [harbour],
    permissions: ['case_management:read', 'case_management:create'] as Permission[],
    expires_in_days: 1,
  };
  expect(await owner.client.fail(appTokensApi.create, { ...wanted, permissions: ['order:read'] })).toEqual(
    refusal(422, 'neither may your token'),
  );
  expect(await owner.client.fail(appTokensApi.create, { ...wanted, contract_ids: [northgate] })).toEqual(
    refusal(404),
  );
  expect(await owner.client.fail(appTokensApi.create, { name: 'Release', remote: 'mfe-cases' })).toEqual(
    refusal(422, 'super user'),
  );

  const first = await owner.client.call(appTokensApi.create, wanted);
  const { token } = await owner.client.call(appTokensApi.rotate, first);
  const program = api.visitor(token);
  expect(await api.visitor(first.token).fail(casesApi.list)).toEqual(refusal(401));
  expect(await tablesHolding(api.db, token)).toEqual([]);
  expect(
    new Set((await program.call(casesApi.list, { limit: -1 })).items.map(({ contract_id }) => contract_id)),
  ).toEqual(new Set([harbour]));
  const logged = await program.call(casesApi.create, caseInput(api));
  expect((await historyOf('cases', logged.id)).at(-1)?.user_name).toBe('Kiosk (app token)');
  for (const closed of [ordersApi.list, profileApi.get, releasesApi.remotes])
    expect(await program.fail(closed)).toEqual(refusal(403));

  await api.db.deleteFrom('user_duties').where('user_id', '=', owner.id).execute();
  expect(await program.fail(casesApi.list)).toEqual(refusal(403));
  api.clock.advance(24 * 3_600_000);
  expect(await program.fail(casesApi.list)).toEqual(refusal(401));
});
