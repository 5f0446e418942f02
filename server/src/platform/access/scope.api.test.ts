import { usersApi } from '@precinct/shared-api/admin';
import { casesApi } from '@precinct/shared-api/cases';
import { contractLookups, contractsApi, propertiesApi } from '@precinct/shared-api/contracts';
import { invoicesApi } from '@precinct/shared-api/finance';
import { ordersApi } from '@precinct/shared-api/orders';
import { authApi, profileApi } from '@precinct/shared-api/session';
import { parse } from 'csv-parse/sync';
import { DEMO_PASSWORD } from '../../demo/people';
import {
  addCase,
  addContract,
  addDuty,
  addOrder,
  addProperty,
  addUser,
  addVerifiedOrder,
  caseInput,
  invoiceInput,
  orderInput,
  refusal,
  statusesOf,
  usePrecinct,
} from '../../testing';
import { insertRecord } from '../records/write-records';

const api = usePrecinct();

async function contractWithOrders(descriptions: string[]) {
  const { id: contract_id } = await addContract(api);
  await api.as('admin').call(contractsApi.setStatus, { id: contract_id, status: 'Active' });
  await insertRecord(api.precinct.newContext(), 'vendor_linkings', {
    contract_id,
    supplier_id: api.ids.company.brightline,
  });
  const { id: property_id } = await addProperty(api, { contract_id });
  const lines = [{ description: 'Labour', quantity: '1', unit_price: '10.00' }];
  for (const description of descriptions)
    await addOrder(api, { contract_id, property_id, description, lines });
  return contract_id;
}

describe('scope', () => {
  test('worked example, Access: with a duty on A, the list, total, CSV and search show 2 of the 5 orders', async () => {
    const contract_id = await contractWithOrders(['Sump A1', 'Sump A2']);
    await contractWithOrders(['Sump B1', 'Sump B2', 'Sump B3']);
    const { client } = await addUser(api, { contract_id, permissions: ['order:read'] });
    const search = { filter: { description: { type: 'text', value: 'sump' } } } as const;
    const own = { total: 2, items: [{ description: 'Sump A2' }, { description: 'Sump A1' }] };

    expect(await api.as('admin').call(ordersApi.list, search)).toMatchObject({ total: 5 });
    expect(await client.call(ordersApi.list)).toMatchObject(own);
    expect(await client.call(ordersApi.list, search)).toMatchObject(own);
    const csv = await client.download(ordersApi.export, { columns: ['description'] });
    expect(parse(csv, { bom: true })).toEqual([['Work'], ['Sump A2'], ['Sump A1']]);
  });

  test('a subtree duty reaches everything beneath its root, and its tree starts there', async () => {
    const contract_id = api.ids.contract.harbour;
    const zone = api.as('zone');
    const { id } = await zone.call(
      casesApi.create,
      caseInput(api, { property_id: api.ids.property('Pump room') }),
    );
    const { items } = await zone.call(casesApi.list, { limit: -1 });
    expect(items.map((row) => row.id)).toContain(id);
    expect(new Set(items.map(({ root_path }) => root_path.split(' > ')[0]))).toEqual(
      new Set(['Harbour East']),
    );
    expect(await zone.call(propertiesApi.tree, { contract_id })).toMatchObject({
      total: 1,
      items: [{ name: 'Harbour East', children: 8 }],
    });
  });

  test('an invoice that reaches beyond a subtree is outside it', async () => {
    const { client } = await addUser(api, { property_id: api.ids.property('Harbour East') });
    const east = invoiceInput(
      await addVerifiedOrder(api, { property_id: api.ids.property('Pump room') }),
      '0.5',
    );
    const west = invoiceInput(await addVerifiedOrder(api));
    const inside = await api.as('finance').call(invoicesApi.create, east);
    const across = await api
      .as('finance')
      .call(invoicesApi.create, { ...west, lines: [...east.lines, ...west.lines] });
    expect(await client.call(invoicesApi.get, inside)).toMatchObject({ id: inside.id });
    expect(await client.fail(invoicesApi.get, { id: across.id })).toEqual(refusal(404));
  });

  test('a tenant sees only their own cases', async () => {
    const tenant = {
      kind: 'tenant',
      permissions: ['case_management:read', 'case_management:create', 'order:read'],
    } as const;
    const { client } = await addUser(api, { ...tenant, permissions: [...tenant.permissions] });
    const { id } = await client.call(casesApi.create, caseInput(api));
    expect(await client.call(casesApi.list)).toMatchObject({ total: 1, items: [{ id }] });
    expect(await client.call(ordersApi.list)).toEqual({ total: 0, items: [] });
  });

  test('a permission held only on another contract gives 422, which does not sign the user out', async () => {
    const { id, client } = await addUser(api, { permissions: ['order:read'] });
    await addDuty(api, id, { contract_id: api.ids.contract.northgate });
    const order = await addOrder(api);
    expect(await client.fail(ordersApi.setStatus, { id: order.id, status: 'Completed' })).toEqual(
      refusal(422, 'You may not update work orders here'),
    );
    expect(await client.fail(ordersApi.create, orderInput(api))).toEqual(
      refusal(422, 'You may not create work orders here'),
    );
    expect(await client.call(contractLookups.contracts, { for_work: 'order:create' })).toMatchObject({
      items: [{ detail: 'NGP-FM' }],
    });
  });

  test('a write cannot mention a record from outside the scope or the contract', async () => {
    const property_id = api.ids.property('Northgate Campus', 'northgate');
    const foreign = await addCase(api, { contract_id: api.ids.contract.northgate, property_id });
    const raise = (person: string, changes: object) =>
      api.as(person).fail(ordersApi.create, orderInput(api, changes));
    expect(await raise('officer', { case_id: foreign.id })).toEqual(refusal(404));
    expect(await raise('manager', { case_id: foreign.id })).toEqual(refusal(422, 'another contract'));
    expect(await raise('manager', { property_id })).toEqual(refusal(404));
    expect(await raise('manager', { supplier_id: api.ids.company.ascent })).toEqual(
      refusal(422, 'linked', 'supplier_id'),
    );
    const lines = [{ sor_item_id: api.ids.rate('EL-001', 'northgate'), quantity: '1' }];
    expect(await raise('manager', { lines })).toEqual(refusal(422, 'no price', 'lines.0.sor_item_id'));
  });
});

describe('on the next request', () => {
  test('a changed role takes effect', async () => {
    const { client, roleId } = await addUser(api, { permissions: ['order:read'] });
    expect((await client.call(profileApi.roles)).data).toMatchObject([
      { contract_name: 'Harbourside Estate', roles: { order: { read: true } } },
    ]);
    expect(await client.fail(casesApi.list)).toEqual(refusal(403));

    await api.db
      .updateTable('role_permissions')
      .set({ permission: 'case_management:read' })
      .where('role_id', '=', roleId)
      .execute();
    expect(await client.fail(ordersApi.list)).toEqual(refusal(403, 'You may not view work orders'));
    expect((await client.send(casesApi.list)).statusCode).toBe(200);
  });

  test('a deactivated user is out, until restored', async () => {
    const { id, person, email } = await addUser(api);
    const browser = await api.signIn(person);
    await api.as('admin').call(usersApi.deactivate, { ids: [id] });
    expect(await browser.fail(profileApi.get)).toEqual(refusal(401));
    expect(await browser.fail(authApi.refresh)).toEqual(refusal(401));
    expect(await api.visitor().fail(authApi.login, { email, password: DEMO_PASSWORD })).toEqual(
      refusal(422, 'deactivated'),
    );

    await api.as('admin').call(usersApi.restore, { ids: [id] });
    expect(await browser.fail(profileApi.get)).toEqual(refusal(401));
    expect(await (await api.signIn(person)).call(profileApi.get)).toMatchObject({ id });
  });
});

describe('deactivating users', () => {
  test("spares oneself, super users and people with duties beyond one's own", async () => {
    const [self, boss, plain] = [
      await addUser(api),
      await addUser(api, { is_super: true }),
      await addUser(api),
    ];
    const manager = await api.userId('manager');
    expect(
      await self.client.call(usersApi.deactivate, { ids: [self.id, boss.id, manager, plain.id] }),
    ).toEqual({
      total: 1,
      skipped: [
        { id: self.id, reason: 'You cannot change your own account here' },
        { id: boss.id, reason: 'Only a super user can change a super user' },
        { id: manager, reason: 'The user also has duties that you do not administer' },
      ],
    });
  });

  test('leaves one of two super users who deactivate each other at once', async () => {
    const [one, two] = [await addUser(api, { is_super: true }), await addUser(api, { is_super: true })];
    const statuses = await statusesOf([
      one.client.send(usersApi.deactivate, { ids: [two.id] }),
      two.client.send(usersApi.deactivate, { ids: [one.id] }),
    ]);
    expect(statuses.filter((status) => status === 200)).toHaveLength(1);
  });
});
